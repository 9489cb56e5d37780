package tessellate

import (
	"slowlight/runtime/physics/shape"
	"slowlight/runtime/physics/sim"
	"slowlight/runtime/physics/spacetime"
	"slowlight/runtime/physics/surface"
	"slowlight/runtime/picture/scene"
)

// A body that accelerates, spins, begins or ends is drawn as time slices: short parts of its history, each between two
// instants of its own rest frame. Only the few that cross the eye's past light cone are needed. See "Time slices" in
// docs/rendering.md.

// The side of a cut that is kept.
const after, before = 1, -1

// emitChanging emits a body that is not fixed.
func (w *worker) emitChanging(r sim.Ref, body *sim.Body) {
	if !body.IsRigid() {
		w.EachVersionInPicture(body, &w.version, func() { w.emitVersion(r) })
		return
	}
	if window, ok := w.TimeWindow(body); ok {
		w.emitWindow(r, body, window)
	}
}

// emitVersion emits the worker's version of a body, with the cones that cut it.
func (w *worker) emitVersion(r sim.Ref) {
	v := &w.version
	window, ok := w.TimeWindow(&v.Body)
	if !ok || !scene.TrimCones(v, &window) {
		return
	}
	if w.Delayed() && !v.End.Holds(nil, w.Observer.Event) { // then no ray from the eye goes into that cone
		v.End = spacetime.Nowhere
	}

	cones := Cones{Optics: &w.Optics, Start: v.Start, End: v.End}
	isCut := v.Start.Exists() || v.End.Exists()
	if isSpeck := w.RadiusInPixels(window.Outline) < 1; isSpeck || !isCut {
		if cones.holdCentreAt(window.Centre) {
			w.emitWindow(r, &v.Body, window)
		}
		return
	}

	w.cones = cones
	w.emitWindow(r, &v.Body, window)
	if v.End.Exists() && !w.Delayed() {
		w.cones.IsNearSide = true
		w.emitWindow(r, &v.Body, window)
	}
	w.cones = Cones{}
}

// emitWindow emits what the picture shows of a rigid body, within the worker's cones.
func (w *worker) emitWindow(r sim.Ref, body *sim.Body, window scene.TimeWindow) {
	w.isNear = window.Outline.Around
	if w.isNear {
		abreast := body.Path.RestSimultaneous(w.Observer.Event)
		w.PoseBody(&w.eyePose, body, &abreast)
	}

	piece, pieceEnd := body.Path.PieceAt(window.From)
	onOnePiece := pieceEnd >= window.To
	acceleration := piece.Acceleration(window.Centre).Len()
	centre := body.Path.At(window.Centre)
	if onOnePiece && w.staysOutOfView(body, &centre, acceleration) {
		return
	}

	largest := float64(2*(w.Width+w.Height)) + w.Focal // no more of it than this can be in the picture
	pixels := min(w.RadiusInPixels(window.Outline), largest)
	isWhole := onOnePiece && window.From > body.Born && window.To < body.Ends
	if pixels < 1 || (isWhole && looksSteady(body, &centre, acceleration, pixels)) {
		if body.Exists(window.Centre) && window.Centre > body.Born {
			w.PoseBody(&w.firstPose, body, &centre)
			w.emitStatuses(r, body, &centre)
		}
		return
	}

	if material := w.MaterialAt(body, body.StatusAt(window.Centre)); material != nil {
		w.meterSliced(r, body, &centre)
		EachSegment(&w.Optics, body, window, pixels, &w.segment, func() { w.emitSegment(r, body, material) })
	}
}

// staysOutOfView is a quick test of a body whose window lies on one piece. If it accelerates gently, the window spans
// less than three radii of its own time each way, and in those it strays by less than one radius.
func (w *worker) staysOutOfView(body *sim.Body, centre *spacetime.State, acceleration float64) bool {
	const gentle = 0.2 // times c² over its radius
	radius := body.Drawn().Radius
	if !(acceleration*radius < gentle) || !w.Contracts() || w.Hole != nil {
		return false
	}
	outline := w.Outline(w.Offset(centre), centre.U, 2*radius)
	return w.Excludes(&outline)
}

// looksSteady tells whether one pose will do for all of the window of a body whose radius is so many pixels.
func looksSteady(body *sim.Body, centre *spacetime.State, acceleration, pixels float64) bool {
	const leastPixels = 100 // a small image's colours must be as good as a large one's
	return Unsteadiness(body, centre, acceleration)*body.Drawn().Radius*max(pixels, leastPixels) < 2*SliceError
}

// emitSegment emits the worker's segment as a time slice.
func (w *worker) emitSegment(r sim.Ref, body *sim.Body, material *surface.Material) {
	segment := &w.segment
	var seenIn shell
	if segment.isBornRigid {
		var inPicture bool
		seenIn, inPicture = w.shellOf(segment, body.Drawn().Radius)
		if !inPicture {
			return
		}
	}

	w.slice = TimeSlice{
		Start: w.instantCut(segment.First.Event, segment.StartFrame, after),
		End:   w.instantCut(segment.Last.Event, segment.EndFrame, before),
		Sway:  segment.Sway,
		shell: seenIn,
	}
	w.slice.EndsAtSeam = segment.isBornRigid && segment.Last.Event.T < body.Ends && w.Delayed() && !w.cones.Exist()
	w.PoseBody(&w.firstPose, body, &segment.First)
	w.PoseBody(&w.middlePose, body, &segment.Middle)
	w.PoseBody(&w.lastPose, body, &segment.Last)
	w.emitSlice(r, body, body.RigidMotion(segment.piece, &segment.Middle), material)
}

// instantCut keeps one side of a frame's instant through an event. With no frame, it keeps all.
func (w *worker) instantCut(event, frame vec4, side float64) Cut {
	if frame.T == 0 {
		return noCut
	}
	frame = frame.Scale(side)
	return Cut{Eye: w.Observer.Event.Sub(event).Dot(frame), Along: w.Path.Dot(frame)}
}

// coneCut keeps one side of a light cone, or all if there is none. The interval from its apex is linear in depth, since
// rays are null.
func (w *worker) coneCut(cone spacetime.Cone, side float64) Cut {
	if !cone.Exists() {
		return noCut
	}
	apart := w.Observer.Event.Sub(cone.Apex)
	return Cut{Eye: side * apart.Dot(apart), Along: w.Path.Dot(apart.Scale(2 * side))}
}

// emitStatuses emits a body that keeps the worker's first pose. Where a change of its status is seen to be still
// spreading over it, each status gets the part that it holds.
func (w *worker) emitStatuses(r sim.Ref, body *sim.Body, centre *spacetime.State) {
	showsStatus := body.StatusMaterials != nil || body.Is(sim.Shutter)
	if len(body.Changes) == 0 || !showsStatus || !w.Delayed() {
		if material := w.MaterialAt(body, body.StatusAt(centre.Event.T)); material != nil {
			w.emitSteady(r, body, centre, material)
		}
		return
	}

	// By way of the rim, news takes at most two radii longer than straight from the centre.
	newest := body.ChangesBefore(w.Observer.Event)
	oldest := body.ChangesBefore(centre.Event.Plus(-2*w.RestRadius(body, centre.U), centre.U))
	if oldest < newest {
		w.meterSliced(r, body, centre)
	}
	for span := range ShownStatuses(body, oldest, newest) {
		material := w.ShownAs(span.Material)
		if oldest == newest {
			w.emitSteady(r, body, centre, material)
			return
		}
		start := w.coneCut(span.Start, after)
		end := w.coneCut(span.End, before)
		w.emitBetweenCuts(r, body, centre, material, start, end)
	}
}

// emitSteady emits a body that keeps the worker's first pose, and one status.
func (w *worker) emitSteady(r sim.Ref, body *sim.Body, centre *spacetime.State, material *surface.Material) {
	if !w.cones.Exist() {
		w.emitSolids(r, body, material)
		return
	}
	w.meterSliced(r, body, centre)
	w.emitBetweenCuts(r, body, centre, material, noCut, noCut)
}

// emitBetweenCuts emits a body that keeps the worker's first pose, as a time slice.
func (w *worker) emitBetweenCuts(
	r sim.Ref, body *sim.Body, centre *spacetime.State, material *surface.Material, start, end Cut,
) {
	w.slice = TimeSlice{Start: start, End: end}
	w.middlePose = w.firstPose
	w.lastPose = w.firstPose
	w.emitSlice(r, body, body.SpinMotion(centre), material)
}

// emitSlice emits each solid of a body over the worker's time slice, for which its three poses are set.
func (w *worker) emitSlice(r sim.Ref, body *sim.Body, motion sim.RigidMotion, material *surface.Material) {
	spinForm := w.middlePose.FormFromRest(motion.AngularVelocity)
	accelerationForm := w.middlePose.FormFromRest(motion.Acceleration)
	slice := &w.slice
	slice.Cones = w.cones
	solids := body.Drawn().Solids
	for i := range solids {
		solid := &solids[i]
		outline := w.SolidOutline(&w.middlePose, solid, slice.Sway)
		box, ok := w.Box(outline)
		if !ok {
			continue
		}
		parts, count := slice.shell.parts(solid, solid.UnitFromRest(w.middlePose.Eye))
		if count == 0 {
			continue
		}

		w.fitSliceTo(solid, spinForm, accelerationForm)
		for _, part := range parts[:count] {
			slice.part = part
			if w.beginImage(r, solid, material, slice, &outline, box) {
				w.emitImage()
			}
		}
	}
}

// fitSliceTo fills in what differs from one solid of the time slice to another.
func (w *worker) fitSliceTo(solid *shape.Solid, spinForm, accelerationForm vec3) {
	slice := &w.slice
	w.middlePose.PoseSolid(&w.solidAtMiddle, solid)
	w.lastPose.PoseSolid(&slice.Last, solid)
	slice.Inside = w.isNear && solid.Primitive.Contains(solid.UnitFromRest(w.eyePose.Eye))

	perCentreTime := 1 / (1 + accelerationForm.Dot(solid.Centre))
	slice.Spin = solid.Axes.In(spinForm).Scale(perCentreTime)
	slice.CentreVelocity = solid.Axes.In(spinForm.Cross(solid.Centre)).Scale(perCentreTime)
	slice.Acceleration = solid.Axes.In(accelerationForm).Scale(perCentreTime)

	// A spinning surface's Doppler factor needs the light's direction. That is the ray's, unless effects are off.
	slice.HasLight = !spinForm.IsZero() && w.Off&(scene.Delay|scene.Contraction) != 0
	if !slice.HasLight {
		return
	}
	for end, pose := range [2]*scene.BodyPose{&w.firstPose, &w.lastPose} {
		for i, light := range w.Light.Coefficients() {
			lightRest := pose.U.RestFromWorld(light).S
			slice.Light[end][i] = solid.Axes.In(pose.FormFromRest(lightRest))
		}
	}
}
