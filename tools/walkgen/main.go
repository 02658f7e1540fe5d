// Walkgen writes the vector kernels of package knightwalk.
//
// A kernel walks one genome in each byte lane. A lane's state is its knight's
// x and y and a byte of free squares for each rank. The genes are transposed
// first, so that one vector holds one step of every genome, and back afterwards.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	ranks    = 8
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
	free  [ranks]operand.Mem
}

func generate(name string, v vectors) {
	build.TEXT(name, 0, "func(genomes *[64]*uint8, length int, backward, squares *[64]uint8, free uint64, x, y uint8)")
	build.Pragma("noescape")
	build.Doc(name + " repairs the genome of each lane and counts its squares. length is at least 16.")
	genomes, length := pointer("genomes"), build.Load(build.Param("length"), build.GP64())
	frame := alignedFrame((maxGenes + tile + ranks + 1) * v.lanes)
	steps, spare, state := frame, frame.Offset(maxGenes*v.lanes), frame.Offset((maxGenes+tile)*v.lanes)

	build.Comment("Transpose the genes into steps.")
	v.eachTile("in", length, steps, func(first reg.Register, steps operand.Mem) {
		v.transpose(v.gatherer(genomes, first), spare, v.storer(steps))
	})

	w := v.begin(state)
	step, left := operand.Mem{Base: build.GP64()}, build.GP64()
	build.LEAQ(steps, step.Base)
	build.MOVQ(length, left)
	build.Label("step")
	w.step(step)
	build.ADDQ(operand.U8(v.lanes), step.Base)
	build.DECQ(left)
	build.JNZ(operand.LabelRef("step"))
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
	w := &walk{vectors: v, x: v.broadcast(parameter("x")), y: v.broadcast(parameter("y")), squares: v.load(constant(1))}
	free := operand.Mem{Base: build.GP64()}
	build.LEAQ(parameter("free"), free.Base)
	for rank := range w.free {
		w.free[rank] = state.Offset(rank * v.lanes)
		v.store(w.free[rank], v.broadcast(free.Offset(rank)))
	}
	w.sense = state.Offset(ranks * v.lanes)
	v.store(w.sense, v.lookUp(v.load(pointer("backward")), func(backward int) int { return 8*backward - 1 }))
	return w
}

// step makes one move in every lane. A knight with no move stays where it is,
// and so has none at any later step either.
func (w *walk) step(genes operand.Mem) {
	near := w.ranksNear()
	w.leave()

	build.Comment("Take the legal direction that the gene and the sense prefer.")
	// A choice has its rank in the high half and its gene in the low; 0xff is none.
	wish := w.apply(build.VPADDB, w.load(genes), w.sense)
	var best vector
	for _, file := range []int{-2, -1, 1, 2} {
		bit := w.lookUp(w.x, func(x int) int { return bitOf(x + file) })
		for d := range dx {
			if dx[d] == file {
				choice := w.lookUp(wish, func(wish int) int { return turns(wish%8, d, wish >= 8)<<4 | (d + 1) })
				best = w.leastWhereCommon(best, choice, near[dy[d]+2], bit)
			}
		}
	}

	build.Comment("Move, count the square and write the gene back.")
	w.add(w.x, w.lookUp(best, func(gene int) int { return dx[(gene+7)%8] }))
	w.add(w.y, w.lookUp(best, func(gene int) int { return dy[(gene+7)%8] }))
	w.add(w.squares, w.lookUp(best, func(int) int { return 1 }))
	repaired := w.lookUp(best, func(gene int) int { return gene })
	w.store(genes, w.choose(w.negative(best), genes, repaired))
}

// ranksNear returns the free squares of ranks y-2 to y+2. It shifts the board
// down by each bit of y in turn. A nil rank is off the board.
func (w *walk) ranksNear() []operand.Op {
	build.Comment("Select the ranks within reach.")
	window := make([]operand.Op, ranks+4)
	for rank, free := range w.free {
		window[rank+2] = free
	}
	for shift := 4; shift > 0; shift /= 2 {
		set := w.negative(w.lookUp(w.y, func(y int) int { return -(y & shift) }))
		for i := range len(window) - shift {
			if ownRank := shift == 1 && i == 2; !ownRank {
				window[i] = w.choose(set, orZero(window[i+shift]), orZero(window[i]))
			}
		}
		window = window[:len(window)-shift]
	}
	return window
}

// leave marks the knight's own square as visited.
func (w *walk) leave() {
	build.Comment("Mark the square visited.")
	bit := w.lookUp(w.x, bitOf)
	for rank, free := range w.free {
		w.store(free, w.without(free, w.whereEqual(bit, w.y, constant(rank))))
	}
}

// turns is how many directions are tried before d, starting from a gene's.
func turns(from, d int, backward bool) int {
	if backward {
		return (from - d + 8) % 8
	}
	return (d - from + 8) % 8
}

func bitOf(x int) int {
	if x < 0 || x >= ranks {
		return 0
	}
	return 1 << x
}

func orZero(rank operand.Op) operand.Op {
	if rank == nil {
		return constant(0)
	}
	return rank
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
