#include "protocol/sentences.h"

#include "coach/faults.h"
#include "coach/hint.h"
#include "coach/status.h"
#include "core/notation.h"

namespace cornerstone::protocol {

std::string hint_sentence(const Engine& engine, const Hint& hint) {
  const auto word = hint.is_judgement ? coach::judgement : coach::advice;
  return word(engine.game(), hint.explanation, engine.settings().language);
}

std::string status_sentence(const Engine& engine) {
  return coach::status_sentence(engine.game(), engine.settings().language);
}

Error translated(const Engine& engine, const Error& error) {
  const coach::Language language = engine.settings().language;
  const auto* const illegal = dynamic_cast<const IllegalMove*>(&error);
  if (illegal == nullptr || language == coach::Language::en) return error;
  std::string sentence = coach::fault_sentence(engine.game().kind(), *illegal, illegal->text(), language);
  sentence.pop_back();  // an error has no full stop
  return {error.code(), sentence};
}

std::string warning_of_unused_book(const Engine& engine) {
  const book::Shelf& books = engine.books();
  if (books.file_subject().empty() || books.file_for(engine.game().rules(), engine.game().position()))
    return "";
  return "BookFile is for " + books.file_subject() + ", so it is not used in this game";
}

}  // namespace cornerstone::protocol
