#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace ferrule::base {

/// Names a list of inputs, so that stored work is reused only for the same ones.
class Digest {
 public:
  Digest();

  Digest& add(std::string_view part);
  /// Throws InputError.
  Digest& add_file(const std::filesystem::path& file);

  /// For a file of many gigabytes: its size, its first 32 MiB, and 4 KiB of each 256 after them.
  /// Throws InputError.
  Digest& add_sample_of(const std::filesystem::path& file);

  /// The first 64 bits of a SHA-256, in hexadecimal. Call it once.
  [[nodiscard]] std::string finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> state_;
};

}  // namespace ferrule::base
