// Package engine speaks the command line of JaVaFo and BBP Pairings, by which
// tournament managers have a FIDE Dutch round paired, an event checked or a random
// one generated. The commands arbiter-engine and arbiter share it.
//
// [Parse] reads the arguments into a [Call], and [Engine.Run] answers it. The
// layouts of the checklist and of the checker's report are those that BBP Pairings
// 6.0.0 prints, and the generator's keys those of the two programs' manuals.
package engine
