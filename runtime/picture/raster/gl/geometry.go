package gl

// The sizes in bytes of a vec4 and of an index.
const (
	vec4Size  = 16
	indexSize = 4
)

// A Geometry is vertices, and triangles that are made of them. Each attribute of a vertex is a vec4.
type Geometry struct {
	device      *Device
	vertexArray Handle
	vertices    Handle
}

// NewGeometry makes an empty geometry, whose vertices have so many attributes.
func (d *Device) NewGeometry(attributes int) *Geometry {
	g := &Geometry{device: d, vertexArray: d.call().CreateVertexArray(), vertices: d.call().CreateBuffer()}
	g.bind()
	g.bindVertices()
	for i := range attributes {
		d.call().EnableVertexAttribArray(i)
		d.call().VertexAttribPointer(i, 4, glFloat, attributes*vec4Size, i*vec4Size)
	}

	indexes := d.call().CreateBuffer()
	d.call().BindBuffer(glElementArrayBuffer, indexes) // the vertex array remembers it
	return g
}

// SetVertices replaces the vertices. Draws that were asked for before keep the old ones.
func (g *Geometry) SetVertices(vertices []byte) {
	g.bindVertices()
	g.device.call().BufferData(glArrayBuffer, vertices, glStreamDraw)
}

// SetIndexes replaces the triangles, each of which is the indexes of three vertices.
func (g *Geometry) SetIndexes(indexes []uint32) {
	g.bind()
	g.device.call().BufferData(glElementArrayBuffer, Bytes(indexes), glStreamDraw)
}

// DrawPoints draws some of the vertices as points.
func (g *Geometry) DrawPoints(first, count int) {
	g.bind()
	g.device.call().DrawArrays(glPoints, first, count)
}

// DrawTriangles draws the first vertices, three to a triangle.
func (g *Geometry) DrawTriangles(count int) {
	g.bind()
	g.device.call().DrawArrays(glTriangles, 0, count)
}

// DrawIndexed draws the triangles of some of the indexes.
func (g *Geometry) DrawIndexed(first, count int) {
	g.bind()
	g.device.call().DrawElements(glTriangles, count, glUnsignedInt, first*indexSize)
}

func (g *Geometry) bind() {
	if d := g.device; d.geometry != g {
		d.geometry = g
		d.call().BindVertexArray(g.vertexArray)
	}
}

func (g *Geometry) bindVertices() {
	if d := g.device; d.arrayBuffer != g.vertices {
		d.arrayBuffer = g.vertices
		d.call().BindBuffer(glArrayBuffer, g.vertices)
	}
}
