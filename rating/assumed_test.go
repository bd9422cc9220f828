package rating_test

import (
	"fmt"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/arbiter/arbiter/rating"
)

func TestEveryAssumedValueIsAWarning(t *testing.T) {
	list := rating.List{
		{ID: "master", Rating: 2500}, {ID: "bare", Rating: 2100}, {ID: "idle", Rating: 1900},
		{ID: "whole", Rating: 2000, Games: 40, Deviation: 80, Volatility: 0.06},
	}
	played := games(win("master", "bare"), win("whole", "new"))
	contest := rating.Event{Scores: []rating.Score{{Player: "bare"}, {Player: "whole"}, {Player: "new"}}}
	for _, c := range []struct {
		reason string
		system rating.System
		event  rating.Event
		want   []string
	}{
		{"from 2400 the games do not matter", rating.FIDE(), played, []string{"rating [new]", "games [bare]"}},
		{"BARRUF's K goes by games alone", rating.BARRUF(), played, []string{"games [bare master]"}},
		{"one K for all", rating.PlainElo(), played, nil},
		{"Glicko-2", &rating.Glicko2{}, played, []string{"deviation [bare master]", "volatility [bare master]"}},
		{"TopCoder", rating.TopCoder(), contest, []string{"games [bare]", "volatility [bare]"}},
		{"a friendly event", rating.FIDE(), rating.Event{Games: played.Games, Unrated: true}, nil},
		{"no system", nil, played, nil},
	} {
		var got []string
		warnings := rating.Check(c.system, list, c.event)
		for _, f := range warnings {
			got = append(got, fmt.Sprint(f.Field, " ", f.Players))
		}
		if diff := gocmp.Diff(c.want, got); diff != "" || warnings.Err() != nil {
			t.Errorf("%s: %v (-want +got):\n%s", c.reason, warnings, diff)
		}
	}
}
