package annotate

import (
	"math"

	"slowlight/runtime/physics/sim"
	"slowlight/runtime/picture/overlay"
	"slowlight/runtime/picture/scene"
)

// TinyBodies rings and names the bodies that are too small to see, in a level whose player tracks something.
func TinyBodies(list *overlay.List, s *scene.Scene, textSize float64) {
	const (
		mostSearched = 40 // objects, since each is compared with all before it in every frame
		tinyRadius   = 2  // pixels

		leastSpacing      = 2
		nameLeft, nameTop = 0.8, -0.6
		nameSize          = 0.9
	)
	level := s.World.Level
	if level.Player.Track == "" {
		return
	}

	named := make([]scene.Point, 0, mostSearched)
	last := sim.Ref(min(len(level.Objects), mostSearched))
	for r := sim.Ref(1); r <= last; r++ {
		body := s.World.Body(r)
		event := s.Drawn(body.Path).Event
		x, y, ahead := s.Project(event)
		inView := ahead && x > 0 && x < float64(s.Width)
		isThere := body.Exists(event.T) && !body.Is(sim.Hidden) && s.Shows(r)
		if !inView || !isThere || anyWithin(named, x, y, leastSpacing*textSize) {
			continue
		}

		if depth := s.Camera(event).Z; body.Drawn().Radius*s.Focal < tinyRadius*depth {
			list.Ring(x, y, textSize/2, 1, overlay.Dim)
			name := Name(&list.Words, body)
			list.Text(name, x+nameLeft*textSize, y+nameTop*textSize, nameSize*textSize, overlay.Dim)
			named = append(named, scene.Point{X: x, Y: y})
		}
	}
}

func anyWithin(points []scene.Point, x, y, distance float64) bool {
	for _, point := range points {
		if math.Hypot(point.X-x, point.Y-y) < distance {
			return true
		}
	}
	return false
}
