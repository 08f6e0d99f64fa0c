package rules

import "slices"

// appendEffects writes a list of effects, or any value in one, as code_v1.go says.
func appendEffects(body []byte, value any) []byte {
	switch v := value.(type) {
	case int:
		return appendValue(append(body, numberTag), v)
	case string:
		return appendValue(append(body, textTag), v)
	case bool:
		return appendValue(append(body, switchTag), v)
	case Effect:
		keys := v.keys()
		body = appendValue(append(body, effectTag), len(keys))
		for _, key := range keys {
			body = appendEffects(appendValue(body, slices.Index(codeEffectKeys, key)), v[key])
		}
		return body
	}
	items, _ := asList(value)
	body = appendValue(append(body, listTag), len(items))
	for _, item := range items {
		body = appendEffects(body, item)
	}
	return body
}

// effects undoes appendEffects.
func (r *codeReader) effects(depth int) any {
	tag := r.number()
	switch {
	case r.err != nil:
	case depth > maxDepth:
		r.fail(damaged())
	case tag == numberTag:
		return r.number()
	case tag == textTag:
		return r.text()
	case tag == switchTag:
		return r.number() != 0
	case tag == listTag:
		list := []any{}
		for n := r.count(); n > 0 && r.err == nil; n-- {
			list = append(list, r.effects(depth+1))
		}
		return list
	case tag == effectTag:
		effect := map[string]any{}
		for n := r.count(); n > 0 && r.err == nil; n-- {
			if key := r.number(); key < len(codeEffectKeys) {
				effect[codeEffectKeys[key]] = r.effects(depth + 1)
			} else {
				r.fail(tooNew())
			}
		}
		return effect
	default:
		r.fail(tooNew())
	}
	return nil
}
