#include "buffers.h"

#include <cstdint>
#include <string_view>

namespace ferrule::python {

Row::Row(nb::handle object, Use use) {
  const bool is_open =
      PyObject_CheckBuffer(object.ptr()) != 0 ? open_buffer(object, use) : open_tensor(object, use);
  if (is_open && reinterpret_cast<std::uintptr_t>(data_) % 4 == 0) return;
  if (view_.obj) PyBuffer_Release(&view_);
  throw nb::type_error(use == Use::write_logits
                           ? "logits must be one writable, contiguous row of float32 on the CPU"
                           : "a mask must be one writable, contiguous row of int32 on the CPU");
}

bool Row::open_buffer(nb::handle object, Use use) {
  const int flags =
      PyBUF_C_CONTIGUOUS | PyBUF_FORMAT | (use == Use::read_mask ? 0 : PyBUF_WRITABLE);
  if (PyObject_GetBuffer(object.ptr(), &view_, flags) != 0) {
    PyErr_Clear();
    return false;
  }
  data_ = view_.buf;
  size_ = static_cast<std::size_t>(view_.len) / 4;
  const char* format = view_.format;
  if (*format == '<' || *format == '=' || *format == '@') ++format;
  const std::string_view codes = use == Use::write_logits ? "f" : "iIlL";
  return view_.itemsize == 4 && codes.find(*format) != std::string_view::npos && view_.ndim > 0 &&
         static_cast<std::size_t>(view_.shape[view_.ndim - 1]) == size_;
}

bool Row::open_tensor(nb::handle object, Use use) {
  if (!nb::try_cast(object, tensor_, false) || !tensor_.is_valid()) return false;
  data_ = tensor_.data();
  size_ = tensor_.size();
  const bool has_type = use == Use::write_logits
                            ? tensor_.dtype() == nb::dtype<float>()
                            : tensor_.dtype() == nb::dtype<std::int32_t>() ||
                                  tensor_.dtype() == nb::dtype<std::uint32_t>();
  return has_type && tensor_.ndim() > 0 && tensor_.shape(tensor_.ndim() - 1) == size_;
}

}  // namespace ferrule::python
