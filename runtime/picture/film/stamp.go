package film

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
)

// A Stamp tells the numbered pictures of one film from those of any other. Each picture carries it in its header, so it
// holds for frames that were made apart, or copied together from many machines. It is a row of decimal digits.
type Stamp string

// NewStamp takes all that a film's frames depend on.
func NewStamp(ingredients ...[]byte) Stamp {
	hash := sha256.New()
	for _, ingredient := range ingredients {
		fmt.Fprintf(hash, "%d:%s", len(ingredient), ingredient)
	}
	return Stamp(fmt.Sprintf("%020d", binary.BigEndian.Uint64(hash.Sum(nil))))
}

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	pfmSignature = "PF\n"
	// pngHeaderSize is that of the signature and the IHDR chunk, which come first in every PNG file.
	pngHeaderSize = 33
	// stampedHeaderSize is enough of either kind of file to hold its stamp.
	stampedHeaderSize = 128
)

// addTo puts the stamp into an encoded picture.
func (s Stamp) addTo(file []byte) []byte {
	if s == "" {
		return file
	}
	if bytes.HasPrefix(file, []byte(pngSignature)) {
		return slices.Insert(file, pngHeaderSize, s.pngChunk()...)
	}

	// A PFM file has no room for text. These digits of its scale lie beyond any float, so that still reads as -1.
	const zeros = "00000000000000000000"
	return bytes.Replace(file, []byte(pfmScale), []byte(pfmScale+zeros+s), 1)
}

// pngChunk is a text chunk: its length, its type, a keyword and its text, and a checksum.
func (s Stamp) pngChunk() []byte {
	const chunkType = "tEXt"
	text := "Slowlight film\x00" + string(s)

	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(text)))
	chunk = append(chunk, chunkType+text...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE([]byte(chunkType+text)))
}

// checkFile refuses a picture that does not carry the stamp. A file that is no picture belongs to no film, and passes.
func (s Stamp) checkFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	header, err := io.ReadAll(io.LimitReader(file, stampedHeaderSize))
	if err != nil {
		return err
	}

	isPicture := bytes.HasPrefix(header, []byte(pngSignature)) || bytes.HasPrefix(header, []byte(pfmSignature))
	if isPicture && !bytes.Contains(header, []byte(s)) {
		return fmt.Errorf("%s is a frame of another film, with another level, asset, setting, camera, size or timing: "+
			"resume as that film was begun, or remove its frames, or choose another name", path)
	}
	return nil
}
