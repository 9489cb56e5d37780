package measure

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"

	"slowlight/objects/pattern"
	"slowlight/objects/quantity"
	"slowlight/runtime/wholefile"
)

// A Table has cells of type string, int, float64 or *float64. A nil pointer is an empty cell.
type Table struct {
	Title   string
	Columns []string
	Rows    [][]any
}

// blank is an empty cell.
var blank *float64

func blankIfZero(x float64) *float64 {
	if x == 0 {
		return blank
	}
	return &x
}

// A Result can be printed in any of Formats. CSV holds its first table.
type Result interface{ Tables() []Table }

// Formats lists the ways to print a Result.
var Formats = []string{"table", "json", "csv"}

// The significant digits of a number in each format. allDigits is the fewest that read back as the same number.
const (
	textDigits = 7
	allDigits  = -1
)

// Tables makes a table a Result of its own.
func (t Table) Tables() []Table { return []Table{t} }

// MarshalJSON writes a list with one object for each row.
func (t Table) MarshalJSON() ([]byte, error) {
	rows := make([]map[string]any, len(t.Rows))
	for i, row := range t.Rows {
		rows[i] = map[string]any{}
		for column, cell := range row {
			rows[i][t.Columns[column]] = cell
		}
	}
	return json.Marshal(rows)
}

// Print writes a result in one of Formats. JSON and CSV keep every digit.
func Print(to io.Writer, result Result, format string) error {
	out := bufio.NewWriter(to)
	var err error
	switch format {
	case "json":
		err = json.NewEncoder(out).Encode(result)
	case "csv":
		err = result.Tables()[0].writeCSV(out)
	default:
		for i, table := range result.Tables() {
			if i > 0 {
				fmt.Fprintln(out)
			}
			table.writeText(out)
		}
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// Save writes the table as a CSV file.
func (t Table) Save(path string) error { return wholefile.Write(path, t.CSVFile()) }

// CSVFile is the table as CSV. Excel reads UTF-8 only after a byte-order mark, so it has one unless it is all ASCII.
func (t Table) CSVFile() []byte {
	const byteOrderMark = "\uFEFF"

	var out bytes.Buffer
	_ = t.writeCSV(&out) // a buffer takes everything
	if bytes.ContainsFunc(out.Bytes(), func(character rune) bool { return character > unicode.MaxASCII }) {
		return append([]byte(byteOrderMark), out.Bytes()...)
	}
	return out.Bytes()
}

// Cell writes a cell's value with so many significant digits, or with -1, all.
func Cell(value any, digits int) string {
	switch number := value.(type) {
	case float64:
		return quantity.Short(number, digits)
	case *float64:
		if number == nil {
			return ""
		}
		return Cell(*number, digits)
	}
	return fmt.Sprint(value)
}

func (t Table) writeCSV(to io.Writer) error {
	out := csv.NewWriter(to)
	record := make([]string, len(t.Columns))
	for i, name := range t.Columns {
		record[i] = csvField(name)
	}
	if err := out.Write(record); err != nil {
		return err
	}

	for _, row := range t.Rows {
		for i, cell := range row {
			record[i] = csvField(cell)
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// plainNumber is a text that a spreadsheet takes for a number, and for no formula.
var plainNumber = pattern.Lazy(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// csvField writes a cell. It keeps a spreadsheet from running someone's text as a formula.
func csvField(cell any) string {
	const formulaStarts = "=+-@\t\r"

	text, isText := cell.(string)
	if !isText {
		return Cell(cell, allDigits)
	}
	if text != "" && strings.Contains(formulaStarts, text[:1]) && !plainNumber().MatchString(text) {
		return "'" + text
	}
	return text
}

// writeText aligns the columns, and leaves out those that are empty. An error stays in the writer.
func (t Table) writeText(to *bufio.Writer) {
	if t.Title != "" {
		fmt.Fprintln(to, t.Title)
	}
	if len(t.Rows) == 0 {
		if len(t.Columns) > 0 {
			fmt.Fprintln(to, "(none)")
		}
		return
	}

	lines := [][]string{t.Columns}
	used := make([]bool, len(t.Columns))
	for _, row := range t.Rows {
		line := make([]string, len(row))
		for i, cell := range row {
			line[i] = Cell(cell, textDigits)
			used[i] = used[i] || line[i] != ""
		}
		lines = append(lines, line)
	}

	const padding = 2 // spaces
	out := tabwriter.NewWriter(to, 0, 0, padding, ' ', 0)
	for _, line := range lines {
		var kept []string
		for i, cell := range line {
			if used[i] {
				kept = append(kept, cell)
			}
		}
		fmt.Fprintln(out, strings.Join(kept, "\t"))
	}
	_ = out.Flush()
}
