package camera

import (
	"cmp"
	"math"

	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/picture/scene"
)

// appendScreenViews adds the views of a screen that is not flat.
func (s *Spec) appendScreenViews(views []scene.View) []scene.View {
	var whole scene.View
	if s.Sight == Seen {
		whole = s.seenView()
	} else {
		whole = s.measuredView()
	}
	if s.Follow != nil {
		whole.Axes = axesFacing(&whole, s.Follow)
	}
	whole.Screen = s.Screen
	whole.Screen.Size = s.Size

	if s.Screen.Projection == scene.Stereo || s.Screen.Projection == scene.Anaglyph {
		return appendEyes(views, &whole)
	}

	faces := scene.CubeFaces[:]
	subject := cmp.Or(s.Follow, s.faced)
	switch {
	case s.Screen.Projection != scene.Dome:
	case subject != nil: // every face stays as the tilt changes, since the exposure would jump if one came or went
		whole.Screen.Tilt = max(s.Screen.Tilt, s.tiltShowing(&whole, subject))
	case !reachesBottomFace(s.Screen):
		faces = faces[:len(faces)-1]
	}
	return appendCubeFaces(views, &whole, faces)
}

func reachesBottomFace(dome scene.Screen) bool {
	const bottomFaceFromZenith = 125 // degrees, to that face's corners: 180° - atan √2
	return dome.Angle/2+dome.Tilt >= bottomFaceFromZenith
}

// appendEyes adds the left eye's view and the right's, which are simultaneous in the observer's rest frame.
func appendEyes(views []scene.View, whole *scene.View) []scene.View {
	left := shiftedRight(whole, -0.5*whole.Screen.EyeSeparation)
	right := shiftedRight(whole, 0.5*whole.Screen.EyeSeparation)
	if whole.Screen.Projection == scene.Stereo {
		left.Width = max(whole.Width/2, 1)
		right.Width = max(whole.Width-whole.Width/2, 1)
	}
	return append(views, left, right)
}

// shiftedRight is the view from a proper distance to the camera's right.
func shiftedRight(view *scene.View, distance float64) scene.View {
	offsetRest := spacetime.Vec4{S: view.Axes.X.Scale(distance)}
	offsetWorld := view.Observer.U.WorldFromRest(offsetRest)

	shifted := *view
	shifted.Observer.Event = view.Observer.Event.Add(view.Hole.WorldFromLocal(view.Observer.Event.S, offsetWorld))
	return shifted
}

// appendCubeFaces adds the faces of a cube about the camera, from which a dome or a panorama is made.
func appendCubeFaces(views []scene.View, whole *scene.View, faces []spacetime.Axes) []scene.View {
	// Each face has a pixel to spare all round, to blend across the seams.
	focal := whole.Screen.FaceFocal()
	face := *whole
	face.Width = 2*int(focal) + 2
	face.Height = face.Width
	face.Fov = 360 / math.Pi * math.Atan(1+1/focal)
	for i, axes := range faces {
		face.Face = i
		face.Axes = whole.Axes.Nest(axes)
		views = append(views, face)
	}
	return views
}
