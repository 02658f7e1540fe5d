package tsp

import (
	"math"
	"sync"

	"github.com/evolve/evolve/internal/tsplib"
)

// Instance is cities with their distances. It is safe for concurrent use.
type Instance struct {
	cities *tsplib.Cities
	n      int
	// Distances are whole numbers, so that a length does not depend on the order
	// of its sum. unitsPerOne is 1 but for a table, where it keeps nine digits.
	unitsPerOne float64
	target      *float64
	// atlas is made on first use, so that checking settings stays cheap.
	atlas func() *atlas
}

// Parse reads a symmetric TSPLIB instance, or a table of x and y with optional
// names. TSPLIB's distances are rounded as its type says.
func Parse(text string) (*Instance, error) {
	cities, err := tsplib.Read(text)
	if err != nil {
		return nil, err
	}
	in := &Instance{cities: cities, n: len(cities.IDs), unitsPerOne: 1}
	if cities.Metric == tsplib.Plane {
		in.unitsPerOne = finestUnit(cities.Points)
	}
	in.atlas = sync.OnceValue(func() *atlas { return newAtlas(in) })
	return in, nil
}

// finestUnit returns the highest power of ten that keeps distances within 32 bits.
func finestUnit(points []tsplib.Point) float64 {
	reach := 0.0
	for _, p := range points {
		reach = max(reach, math.Abs(p.X-points[0].X), math.Abs(p.Y-points[0].Y))
	}
	units := 1.0
	for units < 1e22 && reach*units*10 <= tsplib.MaxCoordinate {
		units *= 10
	}
	return units
}

// Len is the number of cities.
func (in *Instance) Len() int { return in.n }

// Distance is the distance between two cities.
func (in *Instance) Distance(a, b int32) float64 { return float64(in.units(a, b)) / in.unitsPerOne }

// Length is the length of a round trip.
func (in *Instance) Length(tour []int32) float64 {
	return float64(lengthOf(tour, in.units)) / in.unitsPerOne
}

func lengthOf(tour []int32, distance func(a, b int32) int64) (length int64) {
	previous := tour[len(tour)-1]
	for _, city := range tour {
		length, previous = length+distance(previous, city), city
	}
	return length
}

func (in *Instance) units(a, b int32) int64 {
	c := in.cities
	switch {
	case c.Weights != nil:
		return int64(c.Weights[int(a)*in.n+int(b)])
	case a == b:
		return 0
	case c.Metric == tsplib.Geo:
		return geoDistance(c.Points[a], c.Points[b])
	}
	dx, dy := c.Points[a].X-c.Points[b].X, c.Points[a].Y-c.Points[b].Y
	square := float64(dx*dx) + float64(dy*dy) // the conversions forbid a fused multiply-add
	switch c.Metric {
	case tsplib.Ceiling:
		return int64(math.Ceil(math.Sqrt(square)))
	case tsplib.ATT:
		return int64(math.Ceil(math.Sqrt(square / 10)))
	default:
		return int64(float64(math.Sqrt(square)*in.unitsPerOne) + 0.5)
	}
}

// geoDistance is TSPLIB's, in kilometres on its idealised Earth.
func geoDistance(a, b tsplib.Point) int64 {
	const radius = 6378.388
	latitudeA, latitudeB := radians(a.X), radians(b.X)
	across, along, sum := math.Cos(radians(a.Y)-radians(b.Y)), math.Cos(latitudeA-latitudeB), math.Cos(latitudeA+latitudeB)
	cosine := (float64((1+across)*along) - float64((1-across)*sum)) / 2
	return int64(float64(radius*math.Acos(min(max(cosine, -1), 1))) + 1)
}

// radians reads degrees with the minutes as their decimals.
func radians(coordinate float64) float64 {
	const pi = 3.141592 // TSPLIB's own, which the published optima rest on
	degrees, minutes := math.Modf(coordinate)
	return pi * (degrees + 5*minutes/3) / 180
}
