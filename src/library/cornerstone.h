/* Cornerstone, an engine for Ugolki and Reversi, as a library. It carries the program's text protocol: send
 * it command lines, and receive the lines of its replies.
 *
 * Engines share nothing, so any number may live in one process. Any thread may call any function. One thread
 * may send while another receives, but only one may receive at a time, and none may use an engine that is
 * being destroyed. No function throws, prints or exits. All text is UTF-8. */
#ifndef CORNERSTONE_H
#define CORNERSTONE_H

#if !defined(CORNERSTONE_API)
#define CORNERSTONE_API
#endif

#if defined(__cplusplus)
extern "C" {
#endif

typedef struct cornerstone_engine cornerstone_engine;

enum cornerstone_status {
  CORNERSTONE_OK = 0,
  CORNERSTONE_TIMEOUT = 1, /* no line came in time */
  CORNERSTONE_ENDED = 2,   /* the engine has quit, and has no more to say */
  CORNERSTONE_FAILED = 3   /* memory ran out, or a pointer was null */
};

/* Such as "2.0.0". */
CORNERSTONE_API const char* cornerstone_version(void);

/* `flags` is null, or words such as "--level" and "hard" with a null after the last. An engine that refuses
 * a flag gives one error line, and has then ended. Returns null only if there is no memory or no thread. */
CORNERSTONE_API cornerstone_engine* cornerstone_create(const char* const* flags);

/* Takes one line, or several with newlines between them, and does not wait for the reply. Null stands for the
 * end of the input. Returns CORNERSTONE_OK, CORNERSTONE_ENDED or CORNERSTONE_FAILED. */
CORNERSTONE_API int cornerstone_send(cornerstone_engine* engine, const char* lines);

/* Waits for the next line, for ever if `timeout_ms` is negative. With CORNERSTONE_OK, `*line` is that line
 * without its newline, and lasts until the next call for this engine. Otherwise it is null. */
CORNERSTONE_API int cornerstone_receive(cornerstone_engine* engine, const char** line, int timeout_ms);

/* Stops any search, and drops the lines that are waiting either way. A command that is reading or writing a
 * file ends first. Null is ignored. */
CORNERSTONE_API void cornerstone_destroy(cornerstone_engine* engine);

#if defined(__cplusplus)
}
#endif

#endif
