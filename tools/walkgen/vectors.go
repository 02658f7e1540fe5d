package main

import (
	"encoding/binary"
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// vectors emits operations on bytes. It holds all that differs between AVX2,
// where a condition is a vector, and AVX-512, where it is a mask register.
type vectors struct{ lanes int }

type (
	vector    = reg.VecVirtual
	condition = reg.Register
)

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
	return v.apply(build.VPSHUFB, v.load(table(f)), index)
}

// negative is true where a byte's high bit is set.
func (v vectors) negative(a vector) condition {
	if !v.masked() {
		return a
	}
	mask := build.K()
	build.VPMOVB2M(a, mask)
	return mask
}

func (v vectors) choose(c condition, then, otherwise operand.Op) vector {
	result := v.fresh()
	if v.masked() {
		build.VPBLENDMB(then, v.load(otherwise), c, result)
	} else {
		build.VPBLENDVB(c, then, v.load(otherwise), result)
	}
	return result
}

// whereEqual returns value where a equals b, and 0 elsewhere.
func (v vectors) whereEqual(value, a vector, b operand.Op) vector {
	result := v.fresh()
	if v.masked() {
		mask := build.K()
		build.VPCMPEQB(b, a, mask)
		build.VMOVDQU8_Z(value, mask, result)
	} else {
		build.VPAND(value, v.apply(build.VPCMPEQB, a, b), result)
	}
	return result
}

// without returns a with some bits cleared.
func (v vectors) without(a operand.Op, bits vector) vector {
	result := v.fresh()
	if v.masked() {
		build.VPANDNQ(a, bits, result)
	} else {
		build.VPANDN(a, bits, result)
	}
	return result
}

// leastWhereCommon lowers least to value where a and b have a bit in common. A
// nil least is 0xff.
func (v vectors) leastWhereCommon(least, value vector, a operand.Op, b vector) vector {
	if least == nil {
		least = v.load(constant(0xff))
	}
	if v.masked() {
		mask := build.K()
		build.VPTESTMB(a, b, mask)
		build.VPMINUB(value, least, mask, least)
		return least
	}
	barred := v.fresh()
	build.VPAND(a, b, barred)
	build.VPCMPEQB(constant(0), barred, barred)
	build.VPOR(value, barred, barred)
	return v.apply(build.VPMINUB, least, barred)
}

var tables = map[[16]byte]operand.Mem{}

// table returns read-only memory with f of 0 to 15 in each 16 bytes of a vector.
func table(f func(int) int) operand.Mem {
	var entries [16]byte
	for i := range entries {
		entries[i] = byte(f(i))
	}
	if _, exists := tables[entries]; !exists {
		tables[entries] = build.GLOBL(fmt.Sprintf("table%d", len(tables)), attr.RODATA|attr.NOPTR)
		for offset := 0; offset < 64; offset += 8 {
			build.DATA(offset, operand.U64(binary.LittleEndian.Uint64(entries[offset%16:])))
		}
	}
	return tables[entries]
}

func constant(value int) operand.Mem { return table(func(int) int { return value }) }
