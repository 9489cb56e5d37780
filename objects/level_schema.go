package objects

import "slowlight/objects/field"

// LevelSchema describes the level format. What spans fields or objects is left to Level.Check.
func LevelSchema() field.Schema {
	builder := &field.SchemaBuilder{SharedKeys: []string{"material", DecayKey}} // the bulk of every kind
	schema := builder.Group(NewLevel().Fields(), field.Schema{
		"params":  paramsSchema(builder),
		"player":  builder.Group(playerKind.New().Fields(), nil),
		"objects": objectsSchema(builder),
	})
	schema["$schema"] = "http://json-schema.org/draft-07/schema#"
	schema["title"] = "A Slowlight level"
	schema["definitions"] = builder.Definitions
	return schema
}

// paramsSchema takes, under each name, a parameter's fields or only its default.
func paramsSchema(builder *field.SchemaBuilder) field.Schema {
	param := NewParam("")
	fields := param.Fields()
	inFull := builder.Group(fields, nil)
	defaultOnly := builder.Value(field.Find(fields, "default").Value)
	return field.Schema{
		"description":          "Named numbers that formulas may use.",
		"type":                 "object",
		"additionalProperties": field.Schema{"anyOf": []field.Schema{inFull, defaultOnly}},
	}
}

// objectsSchema takes a list of objects, each with the fields of its kind.
func objectsSchema(builder *field.SchemaBuilder) field.Schema {
	var byKind []field.Schema
	for _, kind := range Kinds {
		kindProperty := field.Schema{"kind": field.Schema{"const": kind.Name, "description": kind.Doc}}
		isOfKind := field.Schema{
			"properties": field.Schema{"kind": field.Schema{"const": kind.Name}},
			"required":   []string{"kind"},
		}
		hasItsFields := builder.Define(kind.Name, builder.Group(kind.New().Fields(), kindProperty))
		byKind = append(byKind, field.Schema{"if": isOfKind, "then": hasItsFields})
	}

	object := field.Schema{
		"type":       "object",
		"required":   []string{"kind"},
		"properties": field.Schema{"kind": field.Schema{"enum": KindNames}},
		"allOf":      byKind,
	}
	return field.Schema{"type": []string{"array", "null"}, "items": object}
}
