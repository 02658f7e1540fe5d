// Walkgen writes the vector kernels of package knightwalk.
//
// A kernel walks one genome in each byte lane. A lane's state is its knight's
// x and y and its free squares. Those of one colour fit in four bytes, a band
// of two ranks in each, and all knights stand on one colour at every step. The
// genes are transposed first, so that one vector holds one step of every
// genome, and back afterwards.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	files    = 8
	bands    = 4
	maxGenes = 64
)

// The directions, counted from 0.
var (
	dx = [8]int{+1, +2, +2, +1, -1, -2, -2, -1}
	dy = [8]int{+2, +1, -1, -2, -2, -1, +1, +2}
)

func main() {
	build.ConstraintExpr("!purego")
	generate("walkAVX2", vectors{lanes: 32})
	generate("walkAVX512", vectors{lanes: 64})
	build.Generate()
}

// walk is the state of a kernel's walk.
type walk struct {
	vectors
	x, y, squares vector
	// sense is what turns a gene into an index of the tables of preference.
	sense operand.Mem
	// here and there are the free squares of the knights' colour and of the other.
	here, there operand.Mem
}

func generate(name string, v vectors) {
	build.TEXT(name, 0, "func(genomes *[64]*uint8, length int, backward, squares *[64]uint8, free uint64, x, y uint8)")
	build.Pragma("noescape")
	build.Doc(name+" repairs the genome of each lane and counts its squares. length is at least 16.",
		"free has the bands of the start's colour, and then those of the other.")
	genomes, length := pointer("genomes"), build.Load(build.Param("length"), build.GP64())
	frame := alignedFrame((maxGenes + tile + 2*bands + 1) * v.lanes)
	steps, spare, state := frame, frame.Offset(maxGenes*v.lanes), frame.Offset((maxGenes+tile)*v.lanes)

	build.Comment("Transpose the genes into steps.")
	v.eachTile("in", length, steps, func(first reg.Register, steps operand.Mem) {
		v.transpose(v.gatherer(genomes, first), spare, v.storer(steps))
	})

	w := v.begin(state)
	step, left := operand.Mem{Base: build.GP64()}, build.GP64()
	build.LEAQ(steps, step.Base)
	build.MOVQ(length, left)
	w.loop(left, func() {
		w.step(step)
		build.XCHGQ(w.here.Base, w.there.Base)
		build.ADDQ(operand.U8(v.lanes), step.Base)
	})
	v.store(pointer("squares"), w.squares)

	build.Comment("Transpose the repaired steps back into genes.")
	v.eachTile("out", length, steps, func(first reg.Register, steps operand.Mem) {
		v.transpose(v.loader(steps), spare, v.scatterer(genomes, first))
	})
	build.VZEROUPPER()
	build.RET()
}

func (v vectors) begin(state operand.Mem) *walk {
	build.Comment("Put every knight on the start.")
	parameter := func(name string) operand.Mem {
		address, err := build.Param(name).Resolve()
		if err != nil {
			panic(err)
		}
		return address.Addr
	}
	w := &walk{vectors: v, x: v.broadcast(parameter("x")), y: v.broadcast(parameter("y")), squares: v.constant(1)}
	free := operand.Mem{Base: build.GP64()}
	build.LEAQ(parameter("free"), free.Base)
	for band := range 2 * bands {
		v.store(state.Offset(band*v.lanes), v.broadcast(free.Offset(band)))
	}
	w.here, w.there = operand.Mem{Base: build.GP64()}, operand.Mem{Base: build.GP64()}
	build.LEAQ(state, w.here.Base)
	build.LEAQ(state.Offset(bands*v.lanes), w.there.Base)
	w.sense = state.Offset(2 * bands * v.lanes)
	v.store(w.sense, v.lookUp(v.load(pointer("backward")), func(backward int) int { return 8*backward - 1 }))
	return w
}

// step makes one move in every lane. A knight with no move gets an x whose
// high bit is set, and so has none at any later step either.
func (w *walk) step(genes operand.Mem) {
	near := w.ranksNear()
	w.leave()

	build.Comment("Take the legal direction that the gene and the sense prefer.")
	// A choice has its rank in the high half and its gene in the low; 0xff is none.
	wish := w.apply(build.VPADDB, w.load(genes), w.sense)
	var sides [2]vector // left and right, so that neither waits for the other
	for i, file := range []int{-2, -1, 1, 2} {
		bit := w.lookUp(w.x, func(x int) int { return bitOf(x + file) })
		for d := range dx {
			if dx[d] == file {
				choice := w.lookUp(wish, func(wish int) int { return turns(wish%8, d, wish >= 8)<<4 | (d + 1) })
				sides[i/2] = w.leastWhereCommon(sides[i/2], choice, near[dy[d]], bit)
			}
		}
	}

	best := w.apply(build.VPMINUB, sides[0], sides[1])

	build.Comment("Move, count the square and write the gene back.")
	w.add(w.x, w.lookUp(best, func(gene int) int { return dx[(gene+7)%8] }))
	build.VPMAXUB(w.apply(build.VPSUBUSB, best, w.constant(0x7f)), w.x, w.x)
	w.add(w.y, w.lookUp(best, func(gene int) int { return dy[(gene+7)%8] }))
	w.add(w.squares, w.lookUp(best, func(int) int { return 1 }))
	repaired := w.lookUp(best, func(gene int) int { return gene })
	w.store(genes, w.choose(w.lookUp(best, func(int) int { return 0xff }), repaired, genes))
}

// ranksNear returns the bands that hold ranks y-2, y-1, y+1 and y+2. It shifts
// the board down by each bit of y in turn.
func (w *walk) ranksNear() map[int]operand.Op {
	build.Comment("Select the ranks within reach.")
	has := func(bit int) vector { return w.lookUp(w.y, func(y int) int { return allIf(y&bit != 0) }) }
	offBoard := w.constant(0)
	window := []operand.Op{offBoard}
	for band := range bands {
		window = append(window, w.there.Offset(band*w.lanes))
	}
	window = append(window, offBoard)
	for shift := 2; shift > 0; shift-- {
		set := has(2 * shift)
		for i := range len(window) - shift {
			window[i] = w.choose(set, window[i+shift], window[i])
		}
		window = window[:len(window)-shift]
	}
	below, own, above, odd := window[0], window[1], window[2], has(1)
	return map[int]operand.Op{-2: below, -1: w.choose(odd, own, below), 1: w.choose(odd, above, own), 2: above}
}

// leave marks the knight's own square as visited.
func (w *walk) leave() {
	build.Comment("Mark the square visited.")
	bit := w.lookUp(w.x, bitOf)
	for band := range bands {
		free := w.here.Offset(band * w.lanes)
		w.store(free, w.without(free, bit, w.lookUp(w.y, func(y int) int { return allIf(y/2 == band) })))
	}
}

func allIf(condition bool) int {
	if condition {
		return 0xff
	}
	return 0
}

// turns is how many directions are tried before d, starting from a gene's.
func turns(from, d int, backward bool) int {
	if backward {
		return (from - d + 8) % 8
	}
	return (d - from + 8) % 8
}

func bitOf(x int) int {
	if x < 0 || x >= files {
		return 0
	}
	return 1 << x
}

func pointer(parameter string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(parameter), build.GP64())}
}

// alignedFrame reserves stack memory that begins a cache line.
func alignedFrame(size int) operand.Mem {
	const line = 64
	base := build.GP64()
	build.LEAQ(build.AllocLocal(size+line).Offset(line-1), base)
	build.ANDQ(operand.I8(-line), base)
	return operand.Mem{Base: base}
}
