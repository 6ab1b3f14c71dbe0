#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace ferrule::study {

/// Markup. The only way to put other text in it escapes that text.
class Html {
 public:
  static Html markup(std::string trusted) { return Html(std::move(trusted)); }

  static Html text(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
      escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
    }
    return Html(std::move(escaped));
  }

  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }
  friend Html operator+(Html first, const Html& second) { return first += second; }

  /// `tag` may have attributes.
  [[nodiscard]] Html in(const std::string& tag) const {
    return Html("<" + tag + ">" + markup_ + "</" + tag.substr(0, tag.find(' ')) + ">\n");
  }
  [[nodiscard]] const std::string& str() const { return markup_; }

 private:
  explicit Html(std::string markup) : markup_(std::move(markup)) {}
  std::string markup_;
};

}  // namespace ferrule::study
