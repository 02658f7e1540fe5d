package knightwalk

func (b *Board) walkPortable(genomes [][]uint8, backward []bool, fitness []float64) {
	for i, genome := range genomes {
		turn := uint8(1)
		if backward[i] {
			turn = 7
		}
		x, y, squares := b.x, b.y, 1
		visited := uint64(1) << (8*y + x)
		for step := 0; step < len(genome) && squares > step; step++ {
			for try := range uint8(8) {
				d := (genome[step] - 1 + try*turn) % 8
				toX, toY := x+dx[d], y+dy[d]
				if uint(toX) < uint(b.width) && uint(toY) < uint(b.height) && visited>>(8*toY+toX)&1 == 0 {
					x, y, genome[step] = toX, toY, d+1
					visited |= 1 << (8*y + x)
					squares++
					break
				}
			}
		}
		fitness[i] = float64(squares)
	}
}
