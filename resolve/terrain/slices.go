package terrain

import "slices"

// count says how many of the elements pass a test.
func count[E any](elements []E, passes func(E) bool) int {
	n := 0
	for _, element := range elements {
		if passes(element) {
			n++
		}
	}
	return n
}

// all reports whether every element passes a test.
func all[E any](elements []E, passes func(E) bool) bool {
	return count(elements, passes) == len(elements)
}

// cutBefore cuts elements into runs, which share their memory. The function says whether an
// element begins a new run.
func cutBefore[E any](elements []E, begins func(above, element E) bool) [][]E {
	var runs [][]E
	start := 0
	for end := 1; end <= len(elements); end++ {
		if end == len(elements) || begins(elements[end-1], elements[end]) {
			runs = append(runs, elements[start:end])
			start = end
		}
	}
	return runs
}

// runsOf gives the runs of elements that pass a test.
func runsOf[E any](elements []E, passes func(E) bool) [][]E {
	differ := func(above, element E) bool { return passes(above) != passes(element) }
	runs := cutBefore(elements, differ)
	return slices.DeleteFunc(runs, func(run []E) bool { return !passes(run[0]) })
}
