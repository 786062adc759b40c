#include "cli/manual_page.h"

#include <fmt/format.h>

#include "base/version.h"

namespace cornerstone::cli {
namespace {

constexpr std::string_view kLastSections = R"(.SH EXIT STATUS
0 on success, 1 after a failed check or bad input, and 2 after a wrong call.
.SH ENVIRONMENT
.TP
.BR LC_ALL ", " LC_MESSAGES ", " LANG
The language of \fBplay\fR: English, Russian or Slovenian.
.TP
.B NO_COLOR
Makes \fBplay\fR draw without colour.
.TP
.B XDG_STATE_HOME
\fBplay\fR saves games in \fIcornerstone\fR under this folder, by default \fI~/.local/state\fR.
.SH SEE ALSO
\fBcornerstone\-xboard\fR opens Ugolki in \fBxboard\fR(6); its \fB\-\-help\fR lists its flags.
.PP
The rules, the protocol and the file formats are in \fIshare/doc/cornerstone/protocol.md\fR.
)";

std::string roff_text(std::string_view text) {
  std::string result = "\\&";  // in case it starts like a request
  for (const char c : text) result += c == '\\' ? "\\e" : c == '-' ? "\\-" : std::string(1, c);
  return result;
}

bool is_positional(const Argument& argument) { return !argument.name.starts_with('-'); }

std::string roff_call(const Argument& argument) {
  const std::string value = "\\fI" + roff_text(argument.value_name) + "\\fR";
  if (is_positional(argument)) return argument.is_repeatable ? value + "..." : value;
  const std::string flag = "\\fB" + roff_text(join(split(argument.name, ','), ", ")) + "\\fR";
  return argument.value_name.empty() ? flag : flag + ' ' + value;
}

void print_synopsis(const Usage& usage) {
  fmt::print("\\fBcornerstone{}{}\\fR [\\fIOPTION\\fR...]", usage.subcommand.empty() ? "" : " ",
             usage.subcommand);
  for (const Argument& argument : usage.arguments) {
    if (argument.is_required) fmt::print(" {}", roff_call(argument));
  }
  fmt::print("\n.br\n");
}

void print_arguments(const Usage& usage) {
  for (const Argument& argument : usage.arguments) {
    fmt::print(".TP\n{}\n{}\n", roff_call(argument), roff_text(argument.help));
  }
}

}  // namespace

int print_manual_page(std::span<const Usage> usages) {
  fmt::print(".TH CORNERSTONE 6 \"\" \"Cornerstone {}\" Games\n.nh\n.ad l\n", version());
  fmt::print(".SH NAME\ncornerstone \\- play, study and referee Ugolki and Reversi\n.SH SYNOPSIS\n");
  for (const Usage& usage : usages) print_synopsis(usage);
  fmt::print(".SH DESCRIPTION\n{}\n.SH OPTIONS\n", roff_text(usages.front().summary));
  print_arguments(usages.front());
  fmt::print(".TP\n.BR \\-\\-help \", \" \\-\\-version \", \" \\-\\-manual\n");
  fmt::print("Print the help, the version or this page, and exit\n.SH SUBCOMMANDS\n");
  for (const Usage& usage : usages.subspan(1)) {
    fmt::print(".SS {}\n{}.\n", usage.subcommand, roff_text(usage.summary));
    print_arguments(usage);
  }
  fmt::print("{}", kLastSections);
  return kExitSuccess;
}

}  // namespace cornerstone::cli
