// Takes bubblewrap's place in the tests on Windows, so that they need not each ask for no sandbox.
// It confines nothing: it only runs the command after "--" in the folder that was to be /playbench.

#include <string>
#include <windows.h>

int wmain(int count, wchar_t** words) {
    for (int word = 1; word < count; ++word) {
        if (words[word] == std::wstring(L"/playbench") && words[word - 1][0] != '-') {
            SetCurrentDirectoryW(words[word - 1]);
        }
    }
    std::wstring line = GetCommandLineW();
    line.erase(0, line.find(L" -- ") + 4);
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
