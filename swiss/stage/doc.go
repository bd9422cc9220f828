// Package stage runs a competition of several stages: pools and then a playoff,
// a second day, draft pods, or one Swiss after another. Each pool is an ordinary
// swiss.Event or bracket.Bracket; this package decides who is in it, what they
// bring along, and where everyone ends.
//
//	c, err := stage.New(stage.Rules{Stages: []stage.Stage{
//		{Pools: 4, Events: []swiss.Rules{{Pairer: swiss.RoundRobin{}}}, Advance: stage.Advance{Top: 2}},
//		{Bracket: &bracket.Rules{Elimination: bracket.Double}},
//	}}, players)
//	draw, err := c.Draw() // changes nothing, and may be edited
//	err = c.Start(draw)
//	err = c.Update(1, 3, func(p stage.Pool) error { // stage 1, pool 3
//		return p.Event.Report(1, swiss.Win("ann", "bob"))
//	})
//	places, err := c.Places()
//	data, err := json.Marshal(c) // Load reads it back
//
// Stages and pools count from 1. [Stage] has the choices, [Competition.Draw] says
// how players are ordered, and [Competition.Update] what becomes of a correction.
package stage
