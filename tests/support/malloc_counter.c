/* Loaded with LD_PRELOAD into Python: counts the heap allocations made during one call. Needs glibc. */
#include <stddef.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

/* Declared here so that Python's headers are not needed; weak, as a launcher script's shell lacks them. */
void *PyObject_Call(void *function, void *arguments, void *keywords) __attribute__((weak));
void Py_DecRef(void *object) __attribute__((weak));

static volatile long allocations;

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    allocations++;
    return __libc_realloc(block, size);
}

/* Counting from C leaves out what the interpreter allocates to make a call and to read the counter. */
long allocations_in(void *function, void *arguments) {
    long before = allocations;
    void *result = PyObject_Call(function, arguments, NULL);
    long made = allocations - before;
    Py_DecRef(result);
    return made;
}
