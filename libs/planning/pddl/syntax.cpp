#include "planning/pddl/syntax.h"

#include <algorithm>

namespace troupe::planning::pddl {
namespace {

constexpr int most_reports = 20;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }
bool is_control(char byte) { return static_cast<unsigned char>(byte) < ' '; }

/// The bytes of white space that `text` starts with: one character's worth, or none.
size_t blank_length(std::string_view text) {
  // Word processors leave no-break spaces; joined files, byte order marks; DOS, an end mark.
  if (std::string_view(" \t\n\r\f\v\x1A").find(text[0]) != std::string_view::npos) return 1;
  if (text.starts_with("\xC2\xA0")) return 2;
  return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

/// Any list that starts with a keyword, except the two parts of PDDL 1.2's `:length`.
bool is_section(const Form& form) {
  return form.head().starts_with(':') && form.head() != ":serial" && form.head() != ":parallel";
}

char32_t lower_letter(char32_t code) {
  const auto within = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
  if ((within(0xC0, 0xDE) && code != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F)) {
    return code + 0x20;
  }
  if (within(0x400, 0x40F)) return code + 0x50;
  if (within(0x100, 0x12F) || within(0x132, 0x137) || within(0x14A, 0x177)) return code | 1;
  if (within(0x139, 0x148) || within(0x179, 0x17E)) return code + (code & 1);
  return code;
}

}  // namespace

std::string lower_case(std::string text) {
  for (size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (byte >= 'A' && byte <= 'Z') {
      text[i] = static_cast<char>(byte - 'A' + 'a');
    } else if ((byte & 0xE0) == 0xC0 && i + 1 < text.size()) {
      const char32_t code = lower_letter((byte & 0x1F) << 6 | (text[i + 1] & 0x3F));
      text[i] = static_cast<char>(0xC0 | code >> 6);
      text[++i] = static_cast<char>(0x80 | (code & 0x3F));
    }
  }
  return text;
}

std::string quote(std::string_view text) {
  size_t length = std::min<size_t>(text.size(), 60);
  while (length < text.size() && continues_character(text[length])) ++length;
  return "'" + std::string(text.substr(0, length)) + (length < text.size() ? "...'" : "'");
}

File::File(const Source& source, Diagnostics& diagnostics)
    : source_(source), diagnostics_(diagnostics), text_(lower_case(source.text())) {}

const Form& File::read_definition(std::string_view kind) {
  if (const auto error = source_.encoding_error()) throw Rejection{*error};
  const std::string expected = "expected (define (" + std::string(kind) + " NAME) ...)";
  do {
    skip_blanks();
    if (position_ == text_.size()) reject({}, expected + ", but the file has none");
    definition_ = read_form(0);
  } while (definition_.head() == "in-package");
  if (definition_.head() != "define" || definition_.items.size() < 2) reject(definition_, expected);
  const Form& title = definition_.items[1];
  if (title.head() != kind) {
    const bool swapped = title.head() == "domain" || title.head() == "problem";
    reject(title, expected + (swapped ? "; give the domain first, then the problem" : ""));
  }
  expect_operands(title, 1);
  skip_blanks();
  if (position_ < text_.size()) {
    reject({.offset = position_},
           "the definition has already ended here; is there a ')' too many above?");
  }
  return definition_;
}

void File::skip_blanks() {
  while (position_ < text_.size()) {
    if (text_[position_] == ';') {
      position_ = std::min(text_.find('\n', position_), text_.size());
    } else if (const size_t length = blank_length(std::string_view(text_).substr(position_))) {
      position_ += length;
    } else {
      return;
    }
  }
}

Form File::read_form(int depth) {
  Form form{.offset = position_};
  if (++form_count_ > max_forms) {
    reject(form, "a file may hold at most " + std::to_string(max_forms) + " words and lists");
  }
  const char first = text_[position_++];
  if (first == ')') reject(form, "this ')' closes nothing");
  if (is_control(first)) reject(form, "unexpected control character; is this a text file?");
  if (first != '(') {
    const std::string_view text = text_;
    while (position_ < text.size() && !is_control(text[position_]) &&
           std::string_view("();?").find(text[position_]) == std::string_view::npos &&
           blank_length(text.substr(position_)) == 0) {
      ++position_;
    }
    form.word = text.substr(form.offset, position_ - form.offset);
    return form;
  }
  if (depth == max_nesting) {
    reject(form, "parentheses may nest at most " + std::to_string(max_nesting) + " deep");
  }
  for (skip_blanks(); position_ < text_.size() && text_[position_] != ')'; skip_blanks()) {
    form.items.push_back(read_form(depth + 1));
    // Sections never nest, so one that does shows where a parenthesis is missing.
    if (depth > 0 && is_section(form.items.back())) {
      reject(form, "this '(' is not closed before " + quote(form.items.back().head()) +
                       " on line " + std::to_string(source_.locate(form.items.back().offset).line));
    }
  }
  if (position_ == text_.size()) reject(form, "this '(' is never closed");
  ++position_;
  return form;
}

void File::attempt(FunctionRef<void()> read) {
  if (error_count_ >= most_reports) return;
  try {
    read();
  } catch (Rejection& rejection) {
    ++error_count_;
    diagnostics_.push_back(std::move(rejection.diagnostic));
  }
}

Diagnostic File::diagnose(Severity severity, const Form& form, std::string message) const {
  return source_.diagnose(severity, form.offset, std::move(message),
                          std::max(1, static_cast<int>(count_characters(form.word))));
}

void File::reject(const Form& form, std::string message) const {
  throw Rejection{diagnose(Severity::error, form, std::move(message))};
}

void File::reject_unsupported(const Form& form, std::string_view features) const {
  reject(form, std::string(features) + " are not supported");
}

void File::warn(const Form& form, std::string message) {
  if (++warning_count_ > most_reports) return;
  diagnostics_.push_back(diagnose(Severity::warning, form, std::move(message)));
}

void File::expect_list(const Form& form, std::string_view what) const {
  if (form.is_list()) return;
  reject(form, "expected " + std::string(what) + " in parentheses, not " + quote(form.word));
}

void File::expect_operands(const Form& form, size_t count) const {
  if (form.rest().size() == count) return;
  reject(form.items[0], quote(form.head()) + " takes " + std::to_string(count) +
                            (count == 1 ? " argument, not " : " arguments, not ") +
                            std::to_string(form.rest().size()));
}

std::string File::spelling_of_name(const Form& form) const {
  if (form.is_list()) reject(form, "expected a name, not a list");
  if (form.word[0] == '?' || form.word[0] == ':') {
    reject(form, "expected a name, not " + quote(form.word));
  }
  if (form.word.find(',') != std::string_view::npos) {
    reject(form, "names are separated by spaces, not commas");
  }
  return source_.text().substr(form.offset, form.word.size());
}

Properties::Properties(const File& file, std::span<const Form> forms,
                       const std::vector<std::string>& known)
    : forms_(forms) {
  for (size_t i = 0; i < forms.size(); i += 2) {
    const Form& keyword = forms[i];
    if (keyword.is_list()) {
      file.reject(keyword, "expected a keyword, not a list; join several with (and ...)");
    }
    if (std::find(known.begin(), known.end(), keyword.word) == known.end()) {
      file.reject(keyword,
                  "unknown keyword " + quote(keyword.word) + did_you_mean(keyword.word, known));
    }
    if (i + 1 == forms.size()) file.reject(keyword, quote(keyword.word) + " has no value");
    if (find(keyword.word) != &forms[i + 1]) {
      file.reject(keyword, quote(keyword.word) + " is given twice");
    }
  }
}

const Form* Properties::find(std::string_view keyword) const {
  for (size_t i = 0; i + 1 < forms_.size(); i += 2) {
    if (forms_[i].word == keyword) return &forms_[i + 1];
  }
  return nullptr;
}

}  // namespace troupe::planning::pddl
