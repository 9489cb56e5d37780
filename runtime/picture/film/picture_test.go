package film

import (
	"bytes"
	"encoding/binary"
	"image"
	"testing"
)

func TestPFMRunsFromTheBottomRow(t *testing.T) {
	picture := Picture{Size: image.Pt(1, 2), Radiance: []float32{1, 2, 3, -4, 5, 6}}
	var got bytes.Buffer
	if err := picture.encode(&got, 0); err != nil {
		t.Fatal(err)
	}

	want, err := binary.Append([]byte("PF\n1 2\n-1.0\n"), binary.LittleEndian, []float32{-4, 5, 6, 1, 2, 3})
	if err != nil || !bytes.Equal(got.Bytes(), want) {
		t.Errorf("got %q, want %q", got.Bytes(), want)
	}
}
