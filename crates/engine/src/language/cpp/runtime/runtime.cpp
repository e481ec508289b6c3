// The runtime as one unit, so that its headers are read once.
#include "crashes.cpp"
#include "meter.cpp"
#include "serve.cpp"
#include "table.cpp"
#include "values.cpp"
