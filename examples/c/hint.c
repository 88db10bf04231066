/* Asks xorboard for the next press on a board.
     cc hint.c $(pkg-config --cflags --libs xorboard-c) -o hint */
#include <stdio.h>
#include <string.h>
#include <xorboard/xorboard.h>

int main(void) {
  char* answer = xorboard_ask("{\"command\": \"hint\", \"board\": [[0,1,0], [1,1,1], [0,1,0]]}");
  /* A game would hand the answer to its own reader of JSON. */
  const int failed = strncmp(answer, "{\"error\"", strlen("{\"error\"")) == 0;
  puts(answer);
  xorboard_free(answer);
  return failed;
}
