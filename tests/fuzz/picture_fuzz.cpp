// Picture files. A JPEG is one line in hexadecimal. For a PNG, random bytes never pass a checksum,
// so each line stands for a chunk: its name, and its data in hexadecimal. The lengths, the
// checksums and the wrapping of IDAT are added here.
#include <algorithm>

#include "base/characters.hpp"
#include "fuzz.hpp"
#include "io/pictures/image.hpp"

namespace {

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

/// Any character counts as some digit, so that every mutation is a file.
std::string from_hexadecimal(std::string_view text) {
  const auto digit = [](unsigned char mark) { return (mark + (mark > '9' ? 9 : 0)) % 16; };
  std::string bytes;
  for (std::size_t i = 0; i + 1 < text.size(); i += 2) {
    bytes += static_cast<char>(16 * digit(text[i]) + digit(text[i + 1]));
  }
  return bytes;
}

/// A zlib stream of one stored block (RFC 1950 and 1951).
std::string stored(const std::string& data) {
  std::string stream = "\x78\x01\x01";
  for (const std::size_t length : {data.size(), ~data.size()}) {
    stream += {static_cast<char>(length), static_cast<char>(length >> 8)};
  }
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  for (const unsigned char byte : data) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return stream + data + big_endian(high << 16 | low);
}

std::string chunk(const std::string& name, const std::string& data) {
  std::uint32_t crc = ~0U;
  for (const unsigned char byte : name + data) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc % 2 == 0 ? 0 : 0xEDB88320);
  }
  return big_endian(data.size()) + name + data + big_endian(~crc);
}

}  // namespace

void xorboard::test::fuzz(const std::string& bytes) {
  std::string file = "\x89PNG\r\n\x1a\n";
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::string_view line = io::take_until(rest, '\n');
    const std::string name(line.substr(0, 4));
    const std::string data = from_hexadecimal(line.substr(name.size()));
    file += chunk(name, name == "IDAT" ? stored(data) : data);
  }
  if (bytes.starts_with("ffd8")) file = from_hexadecimal(bytes);
  const Options options = little_memory();
  Job job(options);
  accepted([&] {
    const io::Image image = io::decode_picture(file, job);
    require(image.rgba.size() == std::size_t{4} * image.width * image.height);
    require(
        read_board(Source::text(file), {.states = 2, .size = Size{1, 2}}, options).board.cols() ==
        2);
  });
}
