#include "cli/manual_page.h"

#include <fmt/format.h>

#include <string_view>

#include "base/version.h"

namespace cornerstone::cli {
namespace {

constexpr std::string_view kFirstSections = R"(.nh
.ad l
.SH NAME
cornerstone \- play, study and referee Ugolki and Reversi
.SH SYNOPSIS
\fBcornerstone\fR [\fISUBCOMMAND\fR] [\fIARGUMENT\fR...]
.SH DESCRIPTION
)";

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
The manual starts at \fIshare/doc/cornerstone/README.md\fR.
)";

std::string roff_text(std::string_view text) {
  std::string result = "\\&";  // in case it starts like a request
  for (const char c : text) result += c == '\\' ? "\\e" : c == '-' ? "\\-" : std::string(1, c);
  return result;
}

std::string roff_usage(const CLI::App& command) {
  std::string text = roff_text(command.get_description()) + '\n';
  for (const CLI::Option* option : command.get_options()) {
    const std::string name = option->get_positional() ? "" : option->get_name(false, true) + ' ';
    text += fmt::format(".TP\n\\fB{}\\fI{}\\fR{}\n{}\n", roff_text(name), roff_text(option->get_type_name()),
                        option->get_required() ? " (required)" : "", roff_text(option->get_description()));
  }
  return text;
}

}  // namespace

std::string manual_page(const CLI::App& app) {
  std::string page = fmt::format(".TH CORNERSTONE 6 \"\" \"Cornerstone {}\" Games\n{}{}.SH SUBCOMMANDS\n",
                                 version(), kFirstSections, roff_usage(app));
  for (const CLI::App* command : app.get_subcommands({})) {
    page += fmt::format(".SS {}\n{}", command->get_name(), roff_usage(*command));
    for (const CLI::App* inner : command->get_subcommands({}))
      page += fmt::format(".SS {} {}\n{}", command->get_name(), inner->get_name(), roff_usage(*inner));
  }
  return page.append(kLastSections);
}

}  // namespace cornerstone::cli
