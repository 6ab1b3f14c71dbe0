#pragma once

#include <nanobind/ndarray.h>

#include <cstddef>
#include <span>

#include "bindings.h"

namespace ferrule::python {

/// The memory of one row of a caller's array, from the buffer protocol or else from DLPack. The
/// first is several times quicker, which matters beside a mask that takes a microsecond.
class Row {
 public:
  enum class Use : std::uint8_t { read_mask, write_mask, write_logits };

  /// Throws TypeError unless the object is one contiguous row of 32-bit values that suit the use.
  Row(nb::handle object, Use use);
  Row(const Row&) = delete;
  Row& operator=(const Row&) = delete;
  ~Row() {
    if (view_.obj) PyBuffer_Release(&view_);
  }

  template <class T>
  [[nodiscard]] std::span<T> as() const {
    return {static_cast<T*>(data_), size_};
  }

 private:
  bool open_buffer(nb::handle object, Use use);
  bool open_tensor(nb::handle object, Use use);

  Py_buffer view_{};
  nb::ndarray<nb::c_contig, nb::device::cpu> tensor_;
  void* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace ferrule::python
