// Package palette is the editor's panel of things to add: a tile with a picture for each item of package shelf, under
// tabs. A tile is dragged into the view, or clicked before a click in the view.
package palette

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"slowlight/editor/panels"
	"slowlight/editor/shelf"
	"slowlight/objects"
)

// Tools starts and ends the tools that place things.
type Tools interface {
	// ArmItem starts the tool that adds an item, or cancels it if that is active.
	ArmItem(item *shelf.Item)
	// Cancel ends any drag or tool, and tells whether there was one.
	Cancel() bool
}

// A DropTarget is the view, as a drag out of the palette meets it.
type DropTarget interface {
	// DragOver is told of each move, in the window's coordinates, and Drop of the end.
	DragOver(position fyne.Position)
	Drop()
}

// plainIcon stands for an item that has no icon of its own, until its picture comes or if it has none.
const plainIcon = "M3 13h8v8H3zM13 13h8v8h-8zM8 3h8v8H8z"

// A Palette is the panel. It belongs to the UI thread.
type Palette struct {
	Panel fyne.CanvasObject

	host   *panels.Host
	tools  Tools
	target DropTarget

	tabs     []shelf.Tab
	tabTiles []*tile
	shownTab int
	tabBar   *fyne.Container
	search   *panels.Field

	grid   *fyne.Container
	rows   *rowsLayout
	scroll *container.Scroll
	tiles  []*itemTile

	// pictures holds those that have been traced, by their items' IDs. It is nil until Start.
	pictures map[string]image.Image
}

// New makes a palette that shows the first tab.
func New(host *panels.Host, tools Tools, target DropTarget) *Palette {
	p := &Palette{host: host, tools: tools, target: target, tabs: shelf.Tabs(), rows: new(rowsLayout)}
	barRows := new(rowsLayout)
	p.tabBar = container.New(barRows)
	for i, tab := range p.tabs {
		t := &tile{host: host, caption: tab.Title, help: tab.Help, tapped: func() { p.showTab(i) }}
		t.ExtendBaseWidget(t)
		p.tabTiles = append(p.tabTiles, t)
		p.tabBar.Add(t)
	}
	p.grid = container.New(p.rows)
	p.scroll = container.NewVScroll(p.grid)
	p.search = host.Field(func() {})
	p.search.PlaceHolder = "Search"
	p.search.OnChanged = p.showFound
	title := panels.Heading("Add")
	title.Truncation = fyne.TextTruncateOff
	heading := container.NewBorder(nil, nil, title, nil, p.search)
	p.Panel = container.NewBorder(container.NewVBox(heading, p.tabBar), nil, nil, nil, p.scroll)
	barRows.resized = p.Panel.Refresh
	p.rows.resized = p.scroll.Refresh
	p.showTab(0)
	return p
}

// Start begins to trace the pictures, once there is a window for them. Until then the tiles have icons.
func (p *Palette) Start() {
	p.pictures = map[string]image.Image{}
	p.tracePictures()
}

func (p *Palette) showTab(i int) {
	p.shownTab = i
	if p.search.Text != "" {
		p.search.SetText("") // which comes back here
		return
	}
	for k, t := range p.tabTiles {
		t.choose(k == i)
	}
	p.rows.span = 1
	if p.tabs[i].Wide {
		p.rows.span = 2
	}
	p.show(p.tabs[i].Items())
}

// showFound shows what every tab has for some words, or with none the tab that was chosen last.
func (p *Palette) showFound(words string) {
	if words == "" {
		p.showTab(p.shownTab)
		return
	}
	for _, t := range p.tabTiles {
		t.choose(false)
	}
	p.rows.span = 1.5 // some titles are long
	found := shelf.Search(words)
	p.show(found)
	if len(found) == 0 {
		p.grid.Add(panels.Paragraph("None"))
	}
}

func (p *Palette) show(items []*shelf.Item) {
	p.tiles, p.grid.Objects = nil, nil
	for _, item := range items {
		t := newItemTile(p, item)
		p.tiles = append(p.tiles, t)
		p.grid.Objects = append(p.grid.Objects, t)
	}
	p.grid.Refresh()
	p.scroll.ScrollToTop()
	p.tracePictures()
}

// tracePictures gives the tiles their pictures, one by one.
func (p *Palette) tracePictures() {
	if p.pictures == nil {
		return
	}
	var wanting []*itemTile
	for _, t := range p.tiles {
		if picture, isTraced := p.pictures[t.item.ID]; isTraced {
			t.showPicture(picture)
		} else {
			wanting = append(wanting, t)
		}
	}

	scale := panels.Em(panels.PixelScale(p.host.Window.Canvas()))
	size := image.Pt(int(scale*(p.rows.span*tileWidth-2*tileInset)), int(scale*pictureHeight))
	go func() {
		for _, t := range wanting {
			picture := tracePicture(t.item, size)
			fyne.Do(func() {
				p.pictures[t.item.ID] = picture
				t.showPicture(picture)
			})
		}
	}()
}

// Limit leaves only the parts that a student may add, given as counts by the names of their kinds. With nil it leaves
// everything.
func (p *Palette) Limit(parts map[string]int) {
	if parts == nil {
		return
	}

	var items []*shelf.Item
	for _, kind := range objects.PartKinds {
		if count := parts[kind.Name]; count > 0 {
			item := shelf.OfKind(kind)
			item.Title = fmt.Sprintf("%s ×%d", item.Title, count)
			items = append(items, item)
		}
	}
	p.tabBar.Hide()
	p.search.Hide()
	p.rows.span = 1.5 // for the count
	p.show(items)
	if len(parts) == 0 {
		p.grid.Add(panels.Paragraph("No parts"))
	}
}

// Highlight marks the item with an ID as the one that the next click adds, or with "" none.
func (p *Palette) Highlight(armedID string) {
	for _, t := range p.tiles {
		t.choose(t.item.ID == armedID)
	}
}

type itemTile struct {
	tile
	palette  *Palette
	item     *shelf.Item
	dragging bool
}

func newItemTile(p *Palette, item *shelf.Item) *itemTile {
	icon := cmp.Or(item.Icon, plainIcon)
	t := &itemTile{palette: p, item: item}
	t.host = p.host
	t.caption = item.Title
	t.help = strings.TrimSuffix(item.Title+": "+item.Help, ": ")
	t.picture = &canvas.Image{Resource: panels.LineIcon(icon), FillMode: canvas.ImageFillContain}
	t.tapped = func() {
		p.host.ReleaseFocus() // from the search, which would take the tool's keys
		p.tools.ArmItem(item)
	}
	if item.Assembly != nil && item.Assembly.Path != "" {
		t.help += ". Right-click to remove it from the palette."
		t.tappedSecond = func() { p.askToRemove(item.Assembly) }
	}
	t.ExtendBaseWidget(t)
	return t
}

// showPicture leaves the icon if the picture is nil.
func (t *itemTile) showPicture(picture image.Image) {
	if picture != nil {
		t.picture.Resource, t.picture.Image = nil, picture
		t.picture.CornerRadius = cornerRadius
		t.picture.Refresh()
		t.Refresh() // a picture is wider than an icon
	}
}

func (t *itemTile) Dragged(event *fyne.DragEvent) {
	if !t.dragging {
		t.dragging = true
		t.palette.tools.Cancel() // or ArmItem would turn off a tool that is armed already
		t.palette.tools.ArmItem(t.item)
	}
	t.palette.target.DragOver(event.AbsolutePosition)
}

// DragEnd places the object. A drag that ends outside the view was a clumsy click, and leaves the tool armed.
func (t *itemTile) DragEnd() {
	t.palette.target.Drop()
	t.dragging = false
}
