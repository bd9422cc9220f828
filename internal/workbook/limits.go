package workbook

import (
	"archive/zip"
	"errors"

	"github.com/arbiter/arbiter/internal/core"
)

// The limits of a workbook. Each part of its memory has a free allowance and then
// grows with the file, so that a small file cannot claim the memory of a large one.
const (
	maxParts = 10_000
	maxCells = 10_000_000 // counting the gaps to the left of each value

	freeGaps     = 1 << 20
	gapsPerValue = 16
)

// mostBytes bounds what a file of a size unzips to, and the text that its cells
// share. A real workbook unzips to some 5 to 30 times its size.
func mostBytes(size int) int64 { return min(core.MaxFileBytes, 16<<20+100*int64(size)) }

// mostElements bounds the XML outside cells, which excelize holds in memory.
func mostElements(size int) int { return min(3_000_000, 200_000+4*size) }

// checkUnzipped can go by the declared sizes, since package zip refuses a file
// that outgrows its own.
func checkUnzipped(archive *zip.Reader, size int) *core.Fault {
	var unzipped int64
	for _, file := range archive.File {
		if unzipped += int64(min(file.UncompressedSize64, 1<<48)); unzipped > mostBytes(size) {
			return core.Limit("unzipped bytes", unzipped, mostBytes(size))
		}
	}
	return nil
}

// checkSharedText counts a shared string once for each cell that shows it, since
// excelize copies it for each.
func (s *survey) checkSharedText() *core.Fault {
	var total int64
	for _, i := range s.uses {
		if int(i) >= len(s.lengths) { // excelize would give an empty cell, or the first string
			return damaged(errors.New("some of its text is missing"))
		}
		total += int64(s.lengths[i])
	}
	if most := mostBytes(s.size); total > most {
		return core.Limit("bytes of text in the workbook's cells", total, most)
	}
	return nil
}
