#include "base/digest.h"

#include <openssl/evp.h>

#include <array>
#include <fstream>
#include <vector>

#include "base/errors.h"

namespace ferrule::base {

Digest::Digest() : state_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  if (!state_ || EVP_DigestInit_ex(state_.get(), EVP_sha256(), nullptr) != 1) {
    throw std::runtime_error("OpenSSL offers no SHA-256");
  }
}

Digest& Digest::add(std::string_view part) {
  const std::string size = std::to_string(part.size()) + ":";
  EVP_DigestUpdate(state_.get(), size.data(), size.size());
  EVP_DigestUpdate(state_.get(), part.data(), part.size());
  return *this;
}

Digest& Digest::add_file(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::vector<char> block(std::size_t{1} << 20);
  while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
    add({block.data(), static_cast<std::size_t>(stream.gcount())});
  }
  if (!stream.eof()) throw InputError("cannot read " + file.string());
  return *this;
}

Digest& Digest::add_sample_of(const std::filesystem::path& file) {
  constexpr std::streamoff whole_start = std::streamoff{32} << 20;
  constexpr std::streamoff stride = std::streamoff{256} << 10;
  constexpr std::streamoff piece = std::streamoff{4} << 10;
  std::ifstream stream(file, std::ios::binary);
  std::vector<char> block(stride);
  for (std::streamoff at = 0; stream.seekg(at); at += stride) {
    stream.read(block.data(), at < whole_start ? stride : piece);
    add({block.data(), static_cast<std::size_t>(stream.gcount())});
  }
  if (stream.bad() || !stream.is_open()) throw InputError("cannot read " + file.string());
  return add(std::to_string(std::filesystem::file_size(file)));
}

std::string Digest::finish() {
  std::array<unsigned char, EVP_MAX_MD_SIZE> bytes{};
  EVP_DigestFinal_ex(state_.get(), bytes.data(), nullptr);
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (std::size_t i = 0; i < 8; ++i) text += {digits[bytes[i] >> 4], digits[bytes[i] & 15]};
  return text;
}

}  // namespace ferrule::base
