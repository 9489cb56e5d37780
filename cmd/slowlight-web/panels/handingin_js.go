package panels

import (
	"slowlight/runtime/class/lab/study"
	"slowlight/runtime/class/record"
	"slowlight/runtime/web/dom"
)

// HandIn shows a summary of the work, and then has the browser save its file, after which it calls downloaded.
func (h *Host) HandIn(lesson *study.Lesson, downloaded func()) {
	summary, ok := lesson.Summary()
	if !ok {
		return
	}
	dialog := NewDialog(summary.Title, "Cancel", summaryView(summary))
	dialog.Offer(summary.Proceed, func() {
		dialog.Close()
		name, data, err := lesson.HandInFile()
		if err != nil {
			h.Report(err)
			return
		}
		dom.Download(name, data)
		downloaded()
		showDownloaded(name, data)
	}).Open()
}

func summaryView(summary study.Summary) []dom.Element {
	rows := dom.New("dl.summary")
	for _, row := range summary.Rows {
		answer := dom.New("dd.prose", row.Answer).With("dir", "auto")
		answer.SetClass("wrong", row.Amiss)
		rows.Add(dom.New("div", dom.New("dt.prose", row.Ask).With("dir", "auto"), answer))
	}

	warning, extras := dom.New("p.warning"), dom.New("p.quiet")
	ShowText(warning, summary.Warning)
	ShowText(extras, summary.Extras)
	return []dom.Element{dom.New("p", dom.New("strong", summary.Student).With("dir", "auto")), warning, rows, extras}
}

// showDownloaded says what is still to be done. It also offers the file's text, since a frame may forbid downloads.
func showDownloaded(name string, data []byte) {
	text := dom.New("textarea.file").With("readonly", "").With("rows", "6").Named("The text of your hand-in")
	text.Set("value", string(data))
	text.When("focus", func() { text.Call("select") })

	NewDialog("Now send the file", "Close",
		dom.New("p", "Your browser is saving ", dom.New("strong", name), " with its other downloads."),
		dom.New("p", study.NothingSentText),
		dom.New("details", dom.New("summary", "No file came?"),
			dom.New("p", "Some sites forbid downloads. Copy all of this into a plain text file with that name."), text),
	).Open()
}

// HandInChooser makes a control that asks for a hand-in to go on with. Its label is the button.
func HandInChooser(chosen func(name string, data []byte), failed func(error)) dom.Element {
	// It accepts any file, since a tablet would offer none with an ending that it does not know.
	input := dom.FileInput(record.MaxSize, chosen, failed).With("class", "unseen")
	return dom.New("label.button", input, study.LoadLabel)
}

// ShowCopies offers the work that has been set aside, which a student cannot reach in the browser's storage.
func (h *Host) ShowCopies(lesson *study.Lesson) {
	copies := lesson.Session.Copies()
	list := dom.New("div")
	dialog := NewDialog(study.CopiesTitle, "Close", dom.New("p", study.IntroduceCopies(copies)), list)

	for _, copied := range copies {
		choose := func() {
			dialog.Close()
			if copied.Work == nil {
				dom.Download(copied.Name, copied.Data)
			} else {
				lesson.AfterSaving(func() { h.Report(lesson.SignIn.LoadCopy(copied)) })
			}
		}
		list.Add(dom.New("p", Button(study.DescribeCopy(copied), choose).With("data-do", "copy")))
	}
	dialog.Open()
}
