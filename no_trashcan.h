/* Compiled before each of mypyc's files.
 *
 * Deep inside other objects that are being freed, CPython's "trashcan" puts an object off, in a list
 * that it keeps in the garbage collector's header. mypyc asks for this in every class, but an acyclic
 * class has no such header, and the memory before it is overwritten. The engine's objects form no
 * long chains, so they are always freed at once.
 */
#include <Python.h>

#undef Py_TRASHCAN_BEGIN
#undef Py_TRASHCAN_END
#define Py_TRASHCAN_BEGIN(object, dealloc)
#define Py_TRASHCAN_END
