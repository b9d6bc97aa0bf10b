// Takes bubblewrap's place in the tests on Windows, so that they need not each ask for no sandbox.
// It confines nothing: it only runs the command after "--". Two new folders stand for /tmp/work and
// /tmp. They lie in the first scratch folder, so that the class path is right, and they go with it.

#include <string>
#include <windows.h>

int wmain(int count, wchar_t** words) {
    const std::wstring id = std::to_wstring(GetCurrentProcessId());
    for (int word = 1; word + 1 < count; ++word) {
        if (words[word] == std::wstring(L"--ro-bind")) {
            SetCurrentDirectoryW(words[word + 1]);
            CreateDirectoryW((L"tmp" + id).c_str(), nullptr);
            CreateDirectoryW((L"work" + id).c_str(), nullptr);
            SetCurrentDirectoryW((L"work" + id).c_str());
            break;
        }
    }
    std::wstring line = GetCommandLineW();
    line.erase(0, line.find(L" -- ") + 4);
    for (std::size_t at = 0; (at = line.find(L"=/tmp ")) != std::wstring::npos;) {
        line.replace(at, 5, L"=../tmp" + id);
    }
    STARTUPINFOW startup{};
    GetStartupInfoW(&startup);
    PROCESS_INFORMATION started{};
    DWORD status = 127;
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                       &started) != FALSE) {
        WaitForSingleObject(started.hProcess, INFINITE);
        GetExitCodeProcess(started.hProcess, &status);
    }
    return static_cast<int>(status);
}
