#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "documents/document.h"
#include "extract/result_row.h"

namespace ferrule::extract {

/// A digest's 64 bits.
enum class Key : std::uint64_t {};

Key key_of(std::string_view digest);

/// Tells a later run what a row was made from.
struct Stamp {
  /// Of the document's file and id, which stay when it is edited.
  Key source{};
  /// Of all that the row shows of the document, which stays when it is moved.
  Key content{};
  /// Of the model and all that is asked of it.
  Key settings{};
  Status status = Status::ok;
  /// The model failed on a sound document, perhaps only for lack of memory.
  bool wants_retry = false;
  bool has_schema = false;

  static Stamp of(const documents::Document& document);
};

/// A row without a line end, but for the place of its stamp.
struct Unstamped {
  std::string before;
  std::string after{};
};

/// The stamp is letters, digits and hyphens, and ends in a digest of the rest of the row.
std::string stamped(const Unstamped& row, const Stamp& stamp);

struct FoundStamp {
  Stamp stamp;
  /// The row is no longer as it was written.
  bool is_edited;
};

/// The last stamp in `row`.
std::optional<FoundStamp> find_stamp(std::string_view row);

}  // namespace ferrule::extract
