package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// tile is the side of a square of bytes. A vector holds a row of several tiles.
const tile = 16

type (
	source func(row int) vector
	sink   func(row int, value vector)
)

// eachTile emits a loop over tiles of genes. The last overlaps the one before
// it, so that nothing outside a genome is touched.
func (v vectors) eachTile(label string, length reg.Register, steps operand.Mem, body func(first reg.Register, steps operand.Mem)) {
	first, last, here := build.GP64(), build.GP64(), operand.Mem{Base: build.GP64()}
	build.MOVQ(operand.I32(-tile), first)
	build.LEAQ(operand.Mem{Base: length, Disp: -tile}, last)
	build.Label(label)
	build.ADDQ(operand.U8(tile), first)
	build.CMPQ(first, last)
	build.CMOVQGT(last, first)
	build.IMUL3Q(operand.U8(v.lanes), first, here.Base)
	build.LEAQ(steps.Idx(here.Base, 1), here.Base)
	body(first, here)
	build.CMPQ(first, last)
	build.JNE(operand.LabelRef(label))
}

// transpose interleaves the rows' two halves four times. It does two of these at
// a time, on four rows, since AVX2 has too few registers for all sixteen.
func (v vectors) transpose(from source, spare operand.Mem, to sink) {
	interleave := func(a, b vector) (low, high vector) {
		return v.apply(build.VPUNPCKLBW, a, b), v.apply(build.VPUNPCKHBW, a, b)
	}
	twice := func(from source, to sink) {
		for i := range 4 {
			lowA, highA := interleave(from(i), from(i+8))
			lowB, highB := interleave(from(i+4), from(i+12))
			for j, pair := range [][2]vector{{lowA, lowB}, {highA, highB}} {
				low, high := interleave(pair[0], pair[1])
				to(4*i+2*j, low)
				to(4*i+2*j+1, high)
			}
		}
	}
	twice(from, v.storer(spare))
	twice(v.loader(spare), to)
}

func (v vectors) loader(rows operand.Mem) source {
	return func(row int) vector { return v.load(rows.Offset(row * v.lanes)) }
}

func (v vectors) storer(rows operand.Mem) sink {
	return func(row int, value vector) { v.store(rows.Offset(row*v.lanes), value) }
}

// genesOf returns the address of a lane's genes from the first of a tile on.
func genesOf(genomes operand.Mem, lane int, first reg.Register) operand.Mem {
	genome := build.GP64()
	build.MOVQ(genomes.Offset(8*lane), genome)
	return operand.Mem{Base: genome, Index: first, Scale: 1}
}

func (v vectors) gatherer(genomes operand.Mem, first reg.Register) source {
	return func(row int) vector {
		value := v.repeat(genesOf(genomes, row, first))
		for part := 1; part < v.lanes/tile; part++ {
			if genes := genesOf(genomes, part*tile+row, first); v.masked() {
				build.VINSERTI32X4(operand.U8(part), genes, value, value)
			} else {
				build.VINSERTI128(operand.U8(part), genes, value, value)
			}
		}
		return value
	}
}

func (v vectors) scatterer(genomes operand.Mem, first reg.Register) sink {
	return func(row int, value vector) {
		for part := range v.lanes / tile {
			if genes := genesOf(genomes, part*tile+row, first); v.masked() {
				build.VEXTRACTI32X4(operand.U8(part), value, genes)
			} else {
				build.VEXTRACTI128(operand.U8(part), value, genes)
			}
		}
	}
}
