package main

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// lister writes down what a program can use of a module, one line a feature.
// A change is compatible when it only adds lines.
type lister struct {
	module string
	lines  map[string]bool
	listed map[*types.TypeName]bool
}

// features returns the sorted features of a module's public packages.
func features(module string, public []*types.Package) []string {
	l := lister{module, map[string]bool{}, map[*types.TypeName]bool{}}
	for _, pkg := range public {
		for _, name := range pkg.Scope().Names() {
			if obj := pkg.Scope().Lookup(name); obj.Exported() {
				l.object(obj)
			}
		}
	}
	return slices.Sorted(maps.Keys(l.lines))
}

func (l *lister) path(pkg *types.Package) string { return strings.TrimPrefix(pkg.Path(), l.module+"/") }

func (l *lister) add(pkg *types.Package, format string, args ...any) {
	l.lines["pkg "+l.path(pkg)+", "+fmt.Sprintf(format, args...)] = true
}

func (l *lister) object(obj types.Object) {
	pkg, name := obj.Pkg(), obj.Name()
	switch obj := obj.(type) {
	case *types.Const:
		l.add(pkg, "const %s %s = %s", name, l.spell(pkg, obj.Type()), obj.Val().ExactString())
	case *types.Var:
		l.add(pkg, "var %s %s", name, l.spell(pkg, obj.Type()))
	case *types.Func:
		l.add(pkg, "func %s%s%s", name, l.typeParams(pkg, obj.Signature().TypeParams()), l.signature(pkg, obj.Signature()))
	case *types.TypeName:
		if obj.IsAlias() {
			l.add(pkg, "type %s = %s", name, l.spell(pkg, obj.Type()))
		} else {
			l.named(obj)
		}
	}
}

// named lists a type of the module, once. It may be internal or unexported: what
// an alias or a signature gives out is promised all the same.
func (l *lister) named(obj *types.TypeName) {
	pkg := obj.Pkg()
	if l.listed[obj] || !strings.HasPrefix(pkg.Path()+"/", l.module+"/") {
		return
	}
	l.listed[obj] = true
	t := obj.Type().(*types.Named)
	head := "type " + obj.Name() + l.typeParams(pkg, t.TypeParams())
	switch under := t.Underlying().(type) {
	case *types.Struct:
		l.add(pkg, "%s struct", head)
		l.fields(pkg, head, under)
		if types.Comparable(t) {
			l.add(pkg, "%s is comparable", head)
		}
	case *types.Interface:
		l.methodsOfInterface(pkg, head, under)
		return
	default:
		l.add(pkg, "%s %s", head, l.spell(pkg, under))
	}
	ofValue := types.NewMethodSet(t)
	for m := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if name := m.Obj().Name(); m.Obj().Exported() {
			receiver := obj.Name()
			if ofValue.Lookup(nil, name) == nil {
				receiver = "*" + receiver
			}
			l.add(pkg, "method (%s) %s%s", receiver, name, l.signature(pkg, m.Type().(*types.Signature)))
		}
	}
}

func (l *lister) fields(pkg *types.Package, head string, s *types.Struct) {
	for f := range s.Fields() {
		switch {
		case f.Embedded():
			l.embedded(pkg, head, f)
		case f.Exported():
			l.add(pkg, "%s struct, %s %s", head, f.Name(), l.spell(pkg, f.Type()))
		}
	}
}

// embedded lists an embedded field, or what it promotes if it is unexported.
func (l *lister) embedded(pkg *types.Package, head string, f *types.Var) {
	if f.Exported() {
		l.add(pkg, "%s struct, embedded %s", head, l.spell(pkg, f.Type()))
		return
	}
	t := f.Type()
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if s, ok := t.Underlying().(*types.Struct); ok {
		l.fields(pkg, head, s)
	}
}

// methodsOfInterface gives the whole list of methods a line of its own, which is
// lost when the interface gains one. An interface that only its own package can
// implement has no such line.
func (l *lister) methodsOfInterface(pkg *types.Package, head string, t *types.Interface) {
	var names []string
	for m := range t.Methods() {
		if m.Exported() {
			names = append(names, m.Name())
			l.add(pkg, "%s interface, %s%s", head, m.Name(), l.signature(pkg, m.Signature()))
		}
	}
	switch {
	case !t.IsMethodSet():
		l.add(pkg, "%s %s", head, types.TypeString(t, l.path))
	case len(names) < t.NumMethods():
		l.add(pkg, "%s interface, unexported methods", head)
	default:
		l.add(pkg, "%s interface { %s }", head, strings.Join(names, ", "))
	}
}

// spell writes a type as seen from a package. It leaves out what a caller cannot
// depend on: the names of parameters, and which alias was used.
func (l *lister) spell(from *types.Package, t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[t.Kind()].Name() // byte is uint8
	case *types.Pointer:
		return "*" + l.spell(from, t.Elem())
	case *types.Slice:
		return "[]" + l.spell(from, t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), l.spell(from, t.Elem()))
	case *types.Map:
		return "map[" + l.spell(from, t.Key()) + "]" + l.spell(from, t.Elem())
	case *types.Signature:
		return "func" + l.signature(from, t)
	case *types.TypeParam:
		return fmt.Sprint("$", t.Index())
	case *types.Named:
		name, pkg := t.Obj().Name(), t.Obj().Pkg()
		if pkg == nil {
			return name // error or comparable
		}
		l.named(t.Origin().Obj())
		if pkg != from {
			name = l.path(pkg) + "." + name
		}
		return name + inBrackets(l.spellAll(from, slices.Collect(t.TypeArgs().Types())))
	default:
		return types.TypeString(t, l.path)
	}
}

func (l *lister) spellAll(from *types.Package, list []types.Type) (spelt []string) {
	for _, t := range list {
		spelt = append(spelt, l.spell(from, t))
	}
	return spelt
}

func (l *lister) tuple(from *types.Package, tuple *types.Tuple) (spelt []string) {
	for v := range tuple.Variables() {
		spelt = append(spelt, l.spell(from, v.Type()))
	}
	return spelt
}

func (l *lister) signature(from *types.Package, sig *types.Signature) string {
	params, results := l.tuple(from, sig.Params()), l.tuple(from, sig.Results())
	if last := len(params) - 1; sig.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	text := "(" + strings.Join(params, ", ") + ")"
	if len(results) > 1 {
		return text + " (" + strings.Join(results, ", ") + ")"
	}
	return strings.Join(append([]string{text}, results...), " ")
}

func (l *lister) typeParams(from *types.Package, list *types.TypeParamList) string {
	var spelt []string
	for p := range list.TypeParams() {
		spelt = append(spelt, l.spell(from, p)+" "+l.spell(from, p.Constraint()))
	}
	return inBrackets(spelt)
}

func inBrackets(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return "[" + strings.Join(list, ", ") + "]"
}
