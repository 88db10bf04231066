/* The C interface, in the shared library libxorboard. docs/questions.md has the questions. */
#ifndef XORBOARD_XORBOARD_H
#define XORBOARD_XORBOARD_H

#ifdef __cplusplus
extern "C" {
#endif

/* Answers a JSON question, with JSON on one line. Both are UTF-8, and end in a zero byte. A failure
   is the answer {"error": {"kind", "parameter", "message"}}. It never throws, never gives NULL, and
   may be called from several threads at once. */
char* xorboard_ask(const char* question);

/* Frees an answer. NULL is allowed. */
void xorboard_free(char* answer);

#ifdef __cplusplus
}
#endif

#endif
