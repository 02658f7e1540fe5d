package main

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// vectors emits operations on bytes. It holds all that differs between AVX2
// and AVX-512, which has mask registers and logic of three operands.
type vectors struct {
	lanes int
	// held, within a loop, is the tables that stay in registers.
	held *[]heldTable
}

type heldTable struct {
	memory   operand.Mem
	register vector
}

// mostHeld leaves AVX-512 enough of its 32 registers to work in.
const mostHeld = 20

// loop emits a body that runs count times. Where there are registers to spare,
// it loads the body's tables once, before it.
func (v *vectors) loop(count reg.Register, body func()) {
	if v.masked() {
		v.held = new([]heldTable)
		build.JMP(operand.LabelRef("tables"))
	}
	build.Label("step")
	body()
	build.DECQ(count)
	build.JNZ(operand.LabelRef("step"))
	if v.masked() {
		build.JMP(operand.LabelRef("walked"))
		build.Label("tables")
		for _, table := range *v.held {
			build.VBROADCASTI32X4(table.memory, table.register)
		}
		build.JMP(operand.LabelRef("step"))
		build.Label("walked")
	}
}

type vector = reg.VecVirtual

func (v vectors) masked() bool { return v.lanes == 64 }

func (v vectors) fresh() vector {
	if v.masked() {
		return build.ZMM()
	}
	return build.YMM()
}

func (v vectors) move(from, to operand.Op) {
	if v.masked() {
		build.VMOVDQU64(from, to)
	} else {
		build.VMOVDQU(from, to)
	}
}

func (v vectors) load(from operand.Op) vector {
	if loaded, ok := from.(vector); ok {
		return loaded
	}
	loaded := v.fresh()
	v.move(from, loaded)
	return loaded
}

func (v vectors) store(to operand.Mem, from vector) { v.move(from, to) }

// apply returns instruction(a, b).
func (v vectors) apply(instruction func(...operand.Op), a vector, b operand.Op) vector {
	result := v.fresh()
	instruction(b, a, result)
	return result
}

func (vectors) add(sum, term vector) { build.VPADDB(term, sum, sum) }

func (v vectors) broadcast(from operand.Mem) vector {
	result := v.fresh()
	build.VPBROADCASTB(from, result)
	return result
}

// lookUp returns f of each byte's low half, or 0 where its high bit is set.
func (v vectors) lookUp(index vector, f func(int) int) vector {
	return v.apply(build.VPSHUFB, v.table(f), index)
}

// choose returns then where a byte of c is 0xff, and otherwise where it is 0. A
// mask register would serve, but it is slow to fill.
func (v vectors) choose(c vector, then, otherwise operand.Op) vector {
	result := v.fresh()
	if v.masked() {
		const secondIfFirst = 0b1100_1010 // the truth table of a ? b : c
		v.move(c, result)
		build.VPTERNLOGQ(operand.U8(secondIfFirst), otherwise, v.load(then), result)
	} else {
		build.VPBLENDVB(c, then, v.load(otherwise), result)
	}
	return result
}

// without returns a, less the bits that b and c have in common. It overwrites c.
func (v vectors) without(a operand.Op, b, c vector) vector {
	if v.masked() {
		const firstButNotBoth = 0b0010_1010 // the truth table of a &^ (b & c)
		build.VPTERNLOGQ(operand.U8(firstButNotBoth), a, b, c)
	} else {
		build.VPAND(b, c, c)
		build.VPANDN(a, c, c)
	}
	return c
}

// leastWhereCommon lowers least to value where a and b have a bit in common. A
// nil least is 0xff.
func (v vectors) leastWhereCommon(least, value vector, a operand.Op, b vector) vector {
	if least == nil {
		least = v.fresh()
		v.move(v.constant(0xff), least)
	}
	if v.masked() {
		mask := build.K()
		build.VPTESTMB(a, b, mask)
		build.VPMINUB(value, least, mask, least)
		return least
	}
	barred := v.fresh()
	build.VPAND(a, b, barred)
	build.VPCMPEQB(v.constant(0), barred, barred)
	build.VPOR(value, barred, barred)
	return v.apply(build.VPMINUB, least, barred)
}

var tables = map[[16]byte]operand.Mem{}

// table returns f of 0 to 15, in each 16 bytes of a vector that must not be changed.
func (v vectors) table(f func(int) int) vector {
	var entries [tile]byte
	for i := range entries {
		entries[i] = byte(f(i))
	}
	if _, exists := tables[entries]; !exists {
		tables[entries] = build.GLOBL(fmt.Sprintf("table%d", len(tables)), attr.RODATA|attr.NOPTR)
		build.DATA(0, operand.U64(binary.LittleEndian.Uint64(entries[:])))
		build.DATA(8, operand.U64(binary.LittleEndian.Uint64(entries[8:])))
	}
	if v.held != nil {
		if i := slices.IndexFunc(*v.held, func(t heldTable) bool { return t.memory == tables[entries] }); i >= 0 {
			return (*v.held)[i].register
		} else if len(*v.held) < mostHeld {
			*v.held = append(*v.held, heldTable{tables[entries], v.fresh()})
			return v.table(f)
		}
	}
	return v.repeat(tables[entries])
}

func (v vectors) constant(value int) vector { return v.table(func(int) int { return value }) }

// repeat fills a vector with copies of 16 bytes.
func (v vectors) repeat(from operand.Mem) vector {
	result := v.fresh()
	if v.masked() {
		build.VBROADCASTI32X4(from, result)
	} else {
		build.VBROADCASTI128(from, result)
	}
	return result
}
