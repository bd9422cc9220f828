package swiss

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"github.com/arbiter/arbiter/internal/core"
	"github.com/arbiter/arbiter/swiss/internal/pairing"
	"github.com/arbiter/arbiter/swiss/internal/pairing/fide"
)

// Pairer is a pairing method: [Dutch], [Dubov], [TeamSwiss], [Groups],
// [KingOfTheHill], [RoundRobin], [MajorSwiss] or the caller's own, which may be a
// [Weighted]. A custom one is saved by its name and passed again to [Load]; it
// may hand all or part of the field on to a built-in one.
//
// A custom pairer's rounds must have no rematch and give the bye to one of those
// with the fewest. To follow a built-in method's rules instead, it has a method
//
//	Like() swiss.Pairer
//
// that returns the built-in. That method's legal games, colours, byes, board order
// and schedule then hold, and the checker, the tie-breaks and the file writers
// treat the rounds as of that kind.
type Pairer interface {
	// Name identifies the method and its options.
	Name() string
	// Pair returns the Pairs in table order, the Byes and any Notes for
	// everyone in the field. [Event.Pair] fills in the rest, and checks the
	// draft like a hand-made one: a game or bye that [Field.Allowed] or
	// [Field.AllowedBye] refuses needs a waiver in it. If no pairing exists,
	// the error must match [ErrDeadEnd].
	Pair(ctx context.Context, f *Field) (Draft, error)
}

// ParsePairer returns the method with a name, looking among custom first. The
// built-in names are what each method's Name returns, such as "dutch", "dubov",
// "groups/random", "koth/2" and "round-robin/double".
func ParsePairer(name string, custom ...Pairer) (Pairer, error) {
	for _, p := range custom {
		if p != nil && p.Name() == name {
			return p, nil
		}
	}
	if p := builtInNamed(name); p != nil {
		return p, nil
	}
	var known []string
	for _, p := range custom {
		if p != nil {
			known = append(known, p.Name())
		}
	}
	for _, b := range builtIns() {
		switch b.(type) {
		case Foreign: // it pairs nothing
		case Groups:
			for style := Style(0); styles.Valid(style); style++ {
				known = append(known, Groups{Style: style}.Name())
			}
		default:
			known = append(known, b.Name())
		}
	}
	want := strings.Join(known, ", ")
	f := core.Faultf(ErrUnknownName, "no pairing method is named %.60q; use one of %s, or pass a custom one in", name, want)
	f.Got, f.Want = name, want
	return nil, f
}

// builtIn is a Pairer of this package.
type builtIn interface {
	Pairer
	method() pairing.Method
	// with returns the method with the options that follow the first slash of its
	// name. If they are bad, what it returns has another name.
	with(options string) builtIn
}

// builtIns lists the methods. A new one needs only its place here.
func builtIns() []builtIn {
	return []builtIn{Dutch{}, Groups{}, KingOfTheHill{}, RoundRobin{}, Dubov{}, TeamSwiss{}, MajorSwiss{}, Foreign{}}
}

// isBuiltIn goes by the exact type, since a custom pairer that embeds a built-in
// has its methods too.
func isBuiltIn(t reflect.Type) bool { return slices.Contains(builtInTypes, t) }

// builtInTypes is listed once, since every round asks for its method many times.
var builtInTypes = func() (types []reflect.Type) {
	for _, b := range builtIns() {
		types = append(types, reflect.TypeOf(b))
	}
	return types
}()

func builtInNamed(name string) builtIn {
	_, options, _ := strings.Cut(name, "/")
	for _, b := range builtIns() {
		if b = b.with(options); b.Name() == name {
			return b
		}
	}
	return nil
}

// KindOf returns the built-in method whose rules a pairer follows: the pairer
// itself, or the one that its Like method leads to. It returns nil for a custom
// pairer that is like none, and [Dutch] for nil.
func KindOf(p Pairer) Pairer {
	if p == nil {
		return Dutch{}
	}
	if like := lastLike(p); isBuiltIn(reflect.TypeOf(like)) {
		return like
	}
	return nil
}

// lastLike follows Like from pairer to pairer, though not round a circle for ever.
func lastLike(p Pairer) Pairer {
	const longestChain = 100
	for range longestChain {
		wrapper, ok := p.(interface{ Like() Pairer })
		if !ok || core.PointsToNothing(wrapper) {
			break
		}
		p = wrapper.Like()
	}
	return p
}

// rulesOf is the one place where a pairer is turned into its rules.
func rulesOf(p Pairer) pairing.Rules {
	if b, ok := KindOf(p).(builtIn); ok {
		return b.method()
	}
	return fide.Basic{}
}

// checkPairer makes sure that a method would come back from its name.
func checkPairer(field string, p Pairer) *Fault {
	if p == nil {
		return nil
	}
	like := lastLike(p)
	switch t := reflect.TypeOf(like); {
	case t != nil && t.Kind() == reflect.Pointer && isBuiltIn(t.Elem()):
		return invalid(field, "give the built-in pairing method as a value, not a pointer")
	case core.PointsToNothing[Named](p):
		return invalid(field, "the pairing method is a nil pointer")
	case isBuiltIn(t) && builtInNamed(like.Name()) != like:
		return invalid(field, "the pairing method %s has an option out of range", like.Name())
	case isBuiltIn(reflect.TypeOf(p)):
		return nil
	}
	// The name of a method that a later release added stays free, since a custom
	// pairer may have had it first.
	if name := p.Name(); name == "" || !isText(name) || inFirstRelease(builtInNamed(name)) {
		return invalid(field, "a custom pairing method needs a name of its own, not %q", name)
	}
	return nil
}
