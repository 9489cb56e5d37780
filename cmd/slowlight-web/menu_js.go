package main

import (
	"strings"

	"slowlight/cmd/slowlight-web/panels"
	"slowlight/runtime/class/lab/caption"
	"slowlight/runtime/play/campaign"
	"slowlight/runtime/web/bundle"
	"slowlight/runtime/web/dom"
)

// showMenu offers a course's levels, or the site's, under their groups.
func (a *app) showMenu() {
	b := a.bundle
	heading := dom.New("h1", b.Title).With("dir", "auto").With("tabindex", "-1")
	content := dom.New("main", heading)
	if b.Description != "" {
		content.Add(panels.Prose(b.Description))
	}

	progress := campaign.LoadProgress(a.host.User.Store())
	a.addCampaign(content, progress)

	focused := heading
	var tiles dom.Element
	for i, level := range b.Levels {
		if i == 0 || level.Group != b.Levels[i-1].Group {
			if level.Group != "" {
				content.Add(dom.New("h2", level.Group).With("dir", "auto"))
			}
			tiles = dom.New("ol.tiles")
			content.Add(tiles)
		}
		tile := newTile(level, progress)
		tiles.Add(dom.New("li", tile))
		if level.Link() == a.lastLink {
			focused = tile
		}
	}

	settings := panels.Button("Settings…", a.host.ShowSettings)
	a.show(b.Title, dom.New("div.level-menu", content, dom.New("footer", settings)))
	focused.Focus()
}

// addCampaign sums up the rooms that are in chapters, if there are any, and leads to the next to win.
func (a *app) addCampaign(content dom.Element, progress *campaign.Progress) {
	rooms := a.bundle.Campaign().InChapters()
	if rooms == nil {
		return
	}
	tally := progress.Tally(rooms)
	line := dom.New("p.campaign", dom.New("span", "The campaign: "+tally.String()))
	if next, found := progress.NextToWin(rooms); found {
		line.Add(panels.Button(tally.Invitation(), func() { a.playRoom(next) }).With("data-do", "campaign"))
	}
	if tally.Won > 0 {
		line.Add(panels.Button("Forget my wins…", func() {
			a.host.Confirm(caption.ForgetWins, func() {
				a.host.Report(campaign.Forget(a.host.User.Store()))
				a.showMenu()
			})
		}))
	}
	content.Add(line)
}

func newTile(level bundle.Level, progress *campaign.Progress) dom.Element {
	title := dom.New("strong", level.Title).With("dir", "auto")
	description := dom.New("span", level.Description).With("dir", "auto")

	tile := link(level.Link())
	if level.Thumbnail != "" {
		tile.Add(dom.New("img").With("src", level.Thumbnail).With("alt", ""))
	}
	room := level.Room()
	if earned := progress.Stars(room); earned > 0 || room.HasPar {
		stars := strings.Repeat("★", earned) + strings.Repeat("☆", room.MostStars()-earned)
		title.Add(dom.New("span.stars", stars).With("role", "img").Named(progress.Describe(room)))
	}
	return tile.Add(title, description)
}
