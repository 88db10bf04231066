#include <algorithm>
#include <array>
#include <bit>

#include "system/windows/api.hpp"

namespace xorboard::os {
namespace {

/// As under POSIX, an open file may be read, renamed and removed by others.
constexpr DWORD kShared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr std::size_t kMostBytesAtOnce = std::size_t{1} << 24;
constexpr wchar_t kControlZ = 26;

HANDLE as_handle(std::intptr_t number) { return std::bit_cast<HANDLE>(number); }

[[noreturn]] void fail(DWORD number = GetLastError()) {
  std::array<wchar_t, 512> words{};
  FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, number, 0,
                 words.data(), words.size(), nullptr);
  std::string text = narrowed(words.data());
  text.erase(text.find_last_not_of(".\r\n") + 1);
  const bool missing = number == ERROR_FILE_NOT_FOUND || number == ERROR_PATH_NOT_FOUND;
  throw Failure(missing                       ? Failure::kMissing
                : number == ERROR_FILE_EXISTS ? Failure::kExists
                                              : Failure::kOther,
                text.empty() ? "error " + std::to_string(number) : text);
}

HANDLE open_path(const std::string& path, DWORD access, DWORD disposition) {
  HANDLE handle =
      CreateFileW(widened(path).c_str(), access, kShared, nullptr, disposition, 0, nullptr);
  if (handle != INVALID_HANDLE_VALUE) return handle;
  const DWORD number = GetLastError();
  if (entry_at(path) == Entry::kFolder) throw Failure(Failure::kOther, "Is a directory");
  fail(number);
}

/// NUL, CON and named pipes all have a full name of the form \\.\name.
bool is_device(const std::wstring& path) {
  std::array<wchar_t, MAX_PATH> full{};
  GetFullPathNameW(path.c_str(), full.size(), full.data(), nullptr);
  return std::wstring_view(full.data()).starts_with(LR"(\\.\)");
}

std::optional<std::size_t> read_console(HANDLE console, std::span<char> to) {
  std::wstring typed(std::min<std::size_t>(to.size() / kMostBytesOfAUnit, 4096), L'\0');
  DWORD got = 0;
  if (ReadConsoleW(console, typed.data(), typed.size(), &got, nullptr) == 0) fail();
  if (got == 0) return std::nullopt;  // Ctrl-C
  if (typed[0] == kControlZ) return 0;
  return narrowed({typed.data(), got}).copy(to.data(), to.size());
}

/// A pipe has no read with a time limit, so a timer cancels a read that waits too long.
class ReadTimer {
 public:
  ReadTimer(HANDLE pipe, DWORD milliseconds) {
    const auto cancel = [](void* handle, BOOLEAN /*fired*/) { CancelIoEx(handle, nullptr); };
    CreateTimerQueueTimer(&timer_, nullptr, cancel, pipe, milliseconds, milliseconds, 0);
  }
  ReadTimer(const ReadTimer&) = delete;
  ReadTimer& operator=(const ReadTimer&) = delete;
  ~ReadTimer() {
    if (timer_ != nullptr) DeleteTimerQueueTimer(nullptr, timer_, INVALID_HANDLE_VALUE);
  }

 private:
  HANDLE timer_ = nullptr;
};

/// Nothing for a pipe that has ended, or that cannot be looked into.
std::optional<DWORD> bytes_in(HANDLE pipe) {
  DWORD waiting = 0;
  if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &waiting, nullptr) == 0) return std::nullopt;
  return waiting;
}

}  // namespace

Entry entry_at(const std::string& path) {
  if (path.find('\0') != std::string::npos) return Entry::kMissing;
  const std::wstring wide = widened(path);
  if (is_device(wide)) return Entry::kStream;
  const DWORD attributes = GetFileAttributesW(wide.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) {
    return GetLastError() == ERROR_ACCESS_DENIED ? Entry::kHidden : Entry::kMissing;
  }
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? Entry::kFolder : Entry::kFile;
}

std::string folder_of(const std::string& path) {
  return path.substr(0, path.find_last_of("/\\:") + 1);
}

std::string follow_links(std::string path) {
  const DWORD attributes = GetFileAttributesW(widened(path).c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
    return path;
  }
  HANDLE handle = open_path(path, 0, OPEN_EXISTING);
  std::wstring end(UNICODE_STRING_MAX_CHARS, L'\0');
  end.resize(GetFinalPathNameByHandleW(handle, end.data(), end.size(), 0));
  CloseHandle(handle);
  return end.empty() ? path : narrowed(end);
}

void check_writable(const std::string& path) {
  const Entry entry = entry_at(path);
  if (entry == Entry::kStream) return;
  if (entry != Entry::kMissing) {
    // This also finds a file that a spreadsheet holds open, and so will not let be replaced.
    CloseHandle(open_path(path, GENERIC_WRITE | DELETE, OPEN_EXISTING));
  } else if (entry_at(folder_of(path) + ".") != Entry::kFolder) {
    fail(ERROR_PATH_NOT_FOUND);
  } else if (path.find_first_of("<>\"|?*", folder_of(path).size()) != std::string::npos) {
    fail(ERROR_INVALID_NAME);
  }
}

void replace(const std::string& from, const std::string& to) {
  if (MoveFileExW(widened(from).c_str(), widened(to).c_str(), MOVEFILE_REPLACE_EXISTING) == 0) {
    fail();
  }
}

void sync(const std::string& path) {
  HANDLE handle = open_path(path, GENERIC_WRITE, OPEN_EXISTING);
  const DWORD number = FlushFileBuffers(handle) != 0 ? ERROR_SUCCESS : GetLastError();
  CloseHandle(handle);
  if (number != ERROR_SUCCESS) fail(number);
}

void remove(const char* path) noexcept { DeleteFileW(widened(path).c_str()); }

File::File(Stream stream) : handle_(std::bit_cast<std::intptr_t>(handle_of(stream))) {}

File::File(const std::string& path, Mode mode) : owned_(true) {
  const DWORD access = mode == kRead     ? GENERIC_READ
                       : mode == kUpdate ? GENERIC_READ | GENERIC_WRITE
                                         : GENERIC_WRITE;
  const DWORD disposition = mode == kCreate   ? CREATE_NEW
                            : mode == kUpdate ? OPEN_ALWAYS
                                              : OPEN_EXISTING;
  handle_ = std::bit_cast<std::intptr_t>(open_path(path, access, disposition));
}

File File::unnamed(const std::string& /*folder*/) { return {}; }

void File::give_name(const std::string& /*path*/) { fail(ERROR_NOT_SUPPORTED); }

File::~File() {
  if (owned_ && is_open()) CloseHandle(as_handle(handle_));
}

std::optional<std::uint64_t> File::bytes_left() const {
  HANDLE handle = as_handle(handle_);
  LARGE_INTEGER size{};
  LARGE_INTEGER place{};
  if (GetFileType(handle) != FILE_TYPE_DISK || GetFileSizeEx(handle, &size) == 0 ||
      size.QuadPart == 0 || SetFilePointerEx(handle, {}, &place, FILE_CURRENT) == 0) {
    return std::nullopt;
  }
  return size.QuadPart - std::min(place.QuadPart, size.QuadPart);
}

std::optional<std::size_t> File::read(std::span<char> to, std::chrono::milliseconds patience) {
  HANDLE handle = as_handle(handle_);
  const bool at_once = patience.count() == 0;
  // A person's line is awaited to its end, since a cancelled read would lose what they typed.
  if (is_console(handle)) return at_once ? std::nullopt : read_console(handle, to);
  std::optional<ReadTimer> timer;
  const bool is_pipe = GetFileType(handle) == FILE_TYPE_PIPE;
  if (is_pipe && bytes_in(handle).value_or(0) == 0) {
    if (at_once) return std::nullopt;
    timer.emplace(handle, patience.count());
  }
  DWORD got = 0;
  const std::size_t room = std::min(to.size(), kMostBytesAtOnce);
  if (ReadFile(handle, to.data(), room, &got, nullptr) != 0) {
    // .NET and others write nothing to a pipe when they flush, which is not its end.
    if (got == 0 && is_pipe && bytes_in(handle)) return std::nullopt;
    return got;
  }
  if (GetLastError() == ERROR_OPERATION_ABORTED) return std::nullopt;
  if (GetLastError() != ERROR_BROKEN_PIPE && GetLastError() != ERROR_HANDLE_EOF) fail();
  return 0;
}

void File::write(std::string_view bytes) {
  HANDLE handle = as_handle(handle_);
  DWORD written = 0;
  if (is_console(handle)) {
    const std::wstring wide = widened(bytes);
    for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(written)) {
      if (WriteConsoleW(handle, rest.data(), rest.size(), &written, nullptr) == 0) fail();
    }
    return;
  }
  for (; !bytes.empty(); bytes.remove_prefix(written)) {
    const std::size_t size = std::min(bytes.size(), kMostBytesAtOnce);
    if (WriteFile(handle, bytes.data(), size, &written, nullptr) == 0) fail();
  }
}

void File::truncate(std::uint64_t bytes) {
  HANDLE handle = as_handle(handle_);
  const LARGE_INTEGER end{.QuadPart = static_cast<LONGLONG>(bytes)};
  if (SetFilePointerEx(handle, end, nullptr, FILE_BEGIN) == 0 || SetEndOfFile(handle) == 0) fail();
}

bool File::try_lock() {
  // A lock here bars readers too, so it covers one byte far past any file's end.
  return LockFile(as_handle(handle_), 0, MAXLONG, 1, 0) != 0 ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

void File::take_permissions_of(const std::string& /*path*/) {}

void File::close() {
  if (CloseHandle(as_handle(std::exchange(handle_, kClosed))) == 0) fail();
}

}  // namespace xorboard::os
