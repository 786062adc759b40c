/* A program in plain C that uses the installed library. */
#include <cornerstone.h>
#include <stdio.h>
#include <string.h>

static int answers(cornerstone_engine* engine, const char* command, const char* start) {
  const char* line = NULL;
  cornerstone_send(engine, command);
  while (cornerstone_receive(engine, &line, -1) == CORNERSTONE_OK && strncmp(line, "info", 4) == 0) continue;
  if (line != NULL && strncmp(line, start, strlen(start)) == 0) return 1;
  fprintf(stderr, "'%s' got '%s', not '%s'\n", command, line != NULL ? line : "nothing", start);
  return 0;
}

int main(void) {
  const char* const flags[] = {"--game", "reversi", NULL};
  cornerstone_engine* const ugolki = cornerstone_create(NULL);
  cornerstone_engine* const reversi = cornerstone_create(flags);
  const int is_right =
      answers(ugolki, "move b3d3", "moved b3d3") && answers(reversi, "move f5", "moved f5") &&
      answers(ugolki, "move f5", "error illegal-move") && answers(ugolki, "history", "history b3d3") &&
      answers(reversi, "go depth 6", "bestmove ");
  cornerstone_destroy(ugolki);
  cornerstone_destroy(reversi);
  return is_right ? 0 : 1;
}
