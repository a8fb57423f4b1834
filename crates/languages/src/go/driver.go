// Calls a function of the learner's; `Call` in check/function.rs has the protocol.
// The imports have names of their own, so that they clash with none of the learner's.
package main

import (
	laddersFmt "fmt"
	laddersIO "io"
	laddersOS "os"
	laddersReflect "reflect"
	laddersStrings "strings"
)

func laddersDriver(function interface{}, codes string) {
	value := laddersReflect.ValueOf(function)
	signature, its := value.Type(), ""
	for i := 0; i < signature.NumIn(); i++ {
		its += laddersFmt.Sprint(laddersCode(signature.In(i)))
	}
	if its != codes || signature.NumOut() != 1 {
		laddersOS.Exit(1)
	}
	calls, _ := laddersIO.ReadAll(laddersOS.Stdin)
	numbers := laddersStrings.NewReader(laddersStrings.TrimSpace(string(calls)))
	answers, _ := laddersOS.Create(laddersOS.Getenv("OUTPUT_PATH"))
	for numbers.Len() > 0 {
		arguments := make([]laddersReflect.Value, signature.NumIn())
		for i := range arguments {
			arguments[i] = laddersRead(numbers, signature.In(i))
		}
		laddersFmt.Fprintln(answers, value.Call(arguments)[0])
	}
}

// Its type in the protocol; below 0 if it has none.
func laddersCode(of laddersReflect.Type) int {
	switch of.Kind() {
	case laddersReflect.Slice:
		return laddersCode(of.Elem()) + 1
	case laddersReflect.Map:
		return laddersCode(of.Key()) + laddersCode(of.Elem()) + 3
	case laddersReflect.Int, laddersReflect.Int32, laddersReflect.Int64:
		return 0
	}
	return -99
}

func laddersRead(numbers laddersIO.Reader, of laddersReflect.Type) laddersReflect.Value {
	first := 0
	laddersFmt.Fscan(numbers, &first)
	if of.Kind() == laddersReflect.Map {
		table := laddersReflect.MakeMap(of)
		for i := 0; i < first; i++ {
			row := laddersRead(numbers, laddersReflect.SliceOf(of.Key()))
			table.SetMapIndex(row.Index(0), row.Index(1).Convert(of.Elem()))
		}
		return table
	}
	if of.Kind() != laddersReflect.Slice {
		return laddersReflect.ValueOf(first).Convert(of)
	}
	list := laddersReflect.MakeSlice(of, first, first)
	for i := 0; i < first; i++ {
		list.Index(i).Set(laddersRead(numbers, of.Elem()))
	}
	return list
}
