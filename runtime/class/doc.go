// Package class is the way from a teacher to their students, and back.
//
// A Master is the teacher's copy of a level. An Export hands it out, alone or in a Course, without its answers.
// Each student works in a Session, within the level's Locks, and that keeps their HandIn. A hand-in holds no results:
// a Marker works them out again, and Master.Grade does so for a whole folder.
//
// Start at HandIn and Session. What the student sees meanwhile is in package lab.
package class
