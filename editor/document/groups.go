package document

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"slowlight/levels"
	"slowlight/objects"
)

// groupKey is the key of the field in which an object names its group.
const groupKey = "group"

// A Group is some entries that are selected and arranged as one. It has no item of its own in the file: each of its
// members names it. Its value is its name after those of the groups that hold it, as in "street/house". The zero value
// stands for the level, which holds everything.
type Group string

// Name is the group's own, without those of the groups that hold it.
func (g Group) Name() string {
	return string(g[strings.LastIndex(string(g), objects.GroupSeparator)+1:])
}

// Parent is the group that holds it directly.
func (g Group) Parent() Group {
	return g[:max(strings.LastIndex(string(g), objects.GroupSeparator), 0)]
}

// Lineage lists the groups that hold it, from the outermost in, and then itself.
func (g Group) Lineage() []Group {
	if g == "" {
		return nil
	}
	return append(g.Parent().Lineage(), g)
}

func (g Group) outermost() Group {
	name, _, _ := strings.Cut(string(g), objects.GroupSeparator)
	return Group(name)
}

// child is the group inside it that has a name, or several with separators between. With no name it is itself.
func (g Group) child(name string) Group {
	if g == "" || name == "" {
		return g + Group(name)
	}
	return g + objects.GroupSeparator + Group(name)
}

// movedWith is what a group becomes when one of its lineage, or the level, becomes another.
func (g Group) movedWith(from, to Group) Group {
	return to.child(strings.TrimPrefix(string(g[len(from):]), objects.GroupSeparator))
}

// A groupIndex is what a document's objects say of their groups. It never changes once they are all added.
type groupIndex struct {
	innermost map[int]Group   // of each entry that has one
	members   map[Group][]int // in the order of the file, with those of the groups inside
	// placedCount is how many of those are not links.
	placedCount map[Group]int
}

func newGroupIndex() groupIndex {
	return groupIndex{innermost: map[int]Group{}, members: map[Group][]int{}, placedCount: map[Group]int{}}
}

// add takes the first object of each entry, in order.
func (index groupIndex) add(object objects.Object) {
	placed := object.Base()
	if placed.Group == "" {
		return
	}
	group := Group(strings.Join(placed.GroupNames(), objects.GroupSeparator))
	index.innermost[placed.Entry] = group
	for ; group != ""; group = group.Parent() {
		index.members[group] = append(index.members[group], placed.Entry)
		if !objects.IsLink(object) {
			index.placedCount[group]++
		}
	}
}

// GroupOf is the innermost group that holds an entry, or "".
func (d *Document) GroupOf(entry int) Group { return d.groups.innermost[entry] }

// Members lists the entries of a group, with those of the groups inside it. The caller must not change the list.
func (d *Document) Members(group Group) []int { return d.groups.members[group] }

// A Unit is what is arranged as one: a whole group, or an entry alone.
type Unit struct {
	// Group is "" for an entry alone.
	Group   Group
	Entries []int
}

// SelectedUnits divides the selection into the largest groups that it holds whole, and the entries that are left.
func (d *Document) SelectedUnits() []Unit { return d.unitsOf(d.selection) }

// unitsOf takes a group to be whole even without its links.
func (d *Document) unitsOf(entries []int) []Unit {
	selectedIn := map[Group]int{}
	for _, entry := range d.placedAmong(entries) {
		for group := d.GroupOf(entry); group != ""; group = group.Parent() {
			selectedIn[group]++
		}
	}

	var units []Unit
	listed := map[Group]bool{}
	for i, entry := range entries {
		var whole Group
		for group := d.GroupOf(entry); group != ""; group = group.Parent() {
			// The one member of a group is still an object, with a name and handles of its own.
			if selectedIn[group] == d.groups.placedCount[group] && selectedIn[group] > 1 {
				whole = group
			}
		}
		switch {
		case whole == "":
			units = append(units, Unit{Entries: entries[i : i+1 : i+1]})
		case !listed[whole]:
			listed[whole] = true
			units = append(units, Unit{Group: whole, Entries: d.Members(whole)})
		}
	}
	return units
}

// SelectedGroup is the group that is the whole selection, or "".
func (d *Document) SelectedGroup() Group {
	if len(d.selection) == 0 || d.GroupOf(d.selection[0]) == "" {
		return ""
	}
	if units := d.SelectedUnits(); len(units) == 1 {
		return units[0].Group
	}
	return ""
}

// HolderOf is the group that holds a unit directly.
func (d *Document) HolderOf(unit Unit) Group {
	if unit.Group != "" {
		return unit.Group.Parent()
	}
	return d.GroupOf(unit.Entries[0])
}

// commonHolder is the innermost group that holds all of one or more units.
func (d *Document) commonHolder(units []Unit) Group {
	common := d.HolderOf(units[0])
	for _, unit := range units[1:] {
		for common != "" && !slices.Contains(d.HolderOf(unit).Lineage(), common) {
			common = common.Parent()
		}
	}
	return common
}

// GroupSelection makes a group of the selected objects and groups. Its name gets a number if it is taken.
func (d *Document) GroupSelection(name string) error {
	isNoObject := func(unit Unit) bool { return unit.Entries[0] < 0 || d.Object(unit.Entries[0]) == nil }
	units := slices.DeleteFunc(d.SelectedUnits(), isNoObject)
	if len(units) < 2 || !d.SelectsSeveral() {
		return errors.New("select two or more things to group: drag a box round them, or Shift+click each")
	}

	holder := d.commonHolder(units)
	group := holder.child(d.groupNamesIn(holder).take(name))
	innerNames := d.groupNamesIn(group)
	var members []int
	for _, unit := range units {
		members = append(members, unit.Entries...)
	}
	return d.editAndSelect("Group", members, func(draft *levels.Draft) {
		for _, unit := range units {
			if unit.Group == "" {
				d.setGroup(draft, unit.Entries[0], group)
			} else {
				d.moveGroup(draft, unit.Group, group.child(innerNames.take(unit.Group.Name())))
			}
		}
	})
}

// Ungroup takes the selected groups apart, and leaves the groups inside them whole. An object that is selected without
// the rest of its group leaves that.
func (d *Document) Ungroup() error {
	return d.Edit("Ungroup", func(draft *levels.Draft) {
		namesIn := map[Group]idPool{}
		for _, unit := range d.SelectedUnits() {
			left := cmp.Or(unit.Group, d.GroupOf(unit.Entries[0]))
			if left == "" {
				continue
			}
			if _, known := namesIn[left.Parent()]; !known {
				namesIn[left.Parent()] = d.groupNamesIn(left.Parent())
			}
			regroup := groupMover(left, left.Parent(), namesIn[left.Parent()])
			for _, entry := range unit.Entries {
				if unit.Group == "" {
					d.setGroup(draft, entry, left.Parent())
				} else {
					d.setGroup(draft, entry, regroup(d.GroupOf(entry)))
				}
			}
		}
	})
}

// RenameGroup gives a group another name.
func (d *Document) RenameGroup(group Group, name string) error {
	name = strings.TrimSpace(name)
	renamed := group.Parent().child(name)
	switch {
	case name == "" || strings.ContainsAny(name, objects.GroupSeparator+"{\n"):
		return errors.New("a group's name is one line of text, with no / or { in it")
	case renamed != group && d.Members(renamed) != nil:
		return fmt.Errorf("%q is the name of another group", name)
	}
	return d.Edit("Rename", func(draft *levels.Draft) { d.moveGroup(draft, group, renamed) })
}

func (d *Document) moveGroup(draft *levels.Draft, from, to Group) {
	for _, entry := range d.Members(from) {
		d.setGroup(draft, entry, d.GroupOf(entry).movedWith(from, to))
	}
}

func (d *Document) setGroup(draft *levels.Draft, entry int, group Group) {
	if group == "" {
		d.removeFields(draft, levels.EntryPath(entry), groupKey)
	} else {
		draft.Set(levels.EntryPath(entry).With(groupKey), levels.Quote(string(group)))
	}
}

// groupNamesIn hands out names that no group has directly inside a holder.
func (d *Document) groupNamesIn(holder Group) idPool {
	names := newNamePool(new(objects.IDIndex))
	for group := range d.groups.members {
		if group.Parent() == holder {
			names.taken[group.Name()] = true
		}
	}
	return names
}

// groupMover makes the function that says what a group becomes when all that one holder has is put into another. Those
// that it held directly get free names there.
func groupMover(from, to Group, names idPool) func(Group) Group {
	moved := map[Group]Group{from: to}
	depth := len(from.Lineage())
	return func(group Group) Group {
		if group == from {
			return to
		}
		outermost := group.Lineage()[depth]
		if moved[outermost] == "" {
			moved[outermost] = to.child(names.take(outermost.Name()))
		}
		return group.movedWith(outermost, moved[outermost])
	}
}
