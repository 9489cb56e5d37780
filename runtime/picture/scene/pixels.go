package scene

// A Point is a place in the picture, in pixels from its top left corner.
type Point struct{ X, Y float64 }

// A PixelBox is a rectangle of whole pixels, ends included.
type PixelBox struct{ Left, Top, Right, Bottom int }

// BoxAround has the pixels that a rectangle touches. It takes the rectangle's middle and half its size.
func BoxAround(middle, half Point) PixelBox {
	return PixelBox{
		Left:   int(middle.X - half.X),
		Top:    int(middle.Y - half.Y),
		Right:  int(middle.X + half.X),
		Bottom: int(middle.Y + half.Y),
	}
}

// Side is that of the smallest square that holds the box.
func (b PixelBox) Side() int { return max(b.Right-b.Left, b.Bottom-b.Top) + 1 }

// Area is how many pixels it has.
func (b PixelBox) Area() int { return (b.Right - b.Left + 1) * (b.Bottom - b.Top + 1) }

// Empty tells whether it has no pixels.
func (b PixelBox) Empty() bool { return b.Left > b.Right || b.Top > b.Bottom }

// Middle is the place of its centre.
func (b PixelBox) Middle() Point {
	return Point{X: float64(b.Left+b.Right+1) / 2, Y: float64(b.Top+b.Bottom+1) / 2}
}

// HalfSize is half its width and half its height.
func (b PixelBox) HalfSize() Point {
	return Point{X: float64(b.Right-b.Left+1) / 2, Y: float64(b.Bottom-b.Top+1) / 2}
}

// Corners go round it.
func (b PixelBox) Corners() [4]Point {
	left, right := float64(b.Left), float64(b.Right+1)
	top, bottom := float64(b.Top), float64(b.Bottom+1)
	return [4]Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
}

// Contains tells whether a pixel is one of its own.
func (b PixelBox) Contains(x, y int) bool {
	return x >= b.Left && x <= b.Right && y >= b.Top && y <= b.Bottom
}

// Overlaps tells whether it shares a pixel with another.
func (b PixelBox) Overlaps(other PixelBox) bool {
	return b.Left <= other.Right && b.Right >= other.Left && b.Top <= other.Bottom && b.Bottom >= other.Top
}

// Intersection has the pixels that it shares with another.
func (b PixelBox) Intersection(other PixelBox) PixelBox {
	return PixelBox{
		Left:   max(b.Left, other.Left),
		Top:    max(b.Top, other.Top),
		Right:  min(b.Right, other.Right),
		Bottom: min(b.Bottom, other.Bottom),
	}
}

// union is the least box that holds both.
func (b PixelBox) union(other PixelBox) PixelBox {
	return PixelBox{
		Left:   min(b.Left, other.Left),
		Top:    min(b.Top, other.Top),
		Right:  max(b.Right, other.Right),
		Bottom: max(b.Bottom, other.Bottom),
	}
}
