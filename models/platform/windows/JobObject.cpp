#include "models/platform/windows/JobObject.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

#include <span>
#include <vector>
#include <winternl.h>

namespace playbench::platform {
namespace {

using Ticks = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;

constexpr DWORD endedByUs = STATUS_CONTROL_C_EXIT;

/// Quotes and joins arguments into the one line that Windows passes to a program. Backslashes are
/// special only before a quote.
QString commandLineOf(const QStringList& words) {
    static const QRegularExpression needsQuotes(R"(^$|[\s"*?&|<>^()])");
    static const QRegularExpression beforeQuote(R"((\\+)(?="|\z))");
    QStringList quoted;
    for (QString word : words) {
        quoted << (word.contains(needsQuotes)
                       ? '"' + word.replace(beforeQuote, R"(\1\1)").replace('"', R"(\")") + '"'
                       : word);
    }
    return quoted.join(' ');
}

Handle makeJob(const Launch& launch) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // Without the second flag, a crash waits for someone to close a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (launch.memoryCap != std::numeric_limits<std::uint64_t>::max()) {
        limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.JobMemoryLimit = launch.memoryCap;
    }
    Handle job = own(CreateJobObjectW(nullptr, nullptr));
    if (!job || SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits) == FALSE) {
        refuseStart(launch);
    }
    return job;
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accountsOf(HANDLE job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &accounts, sizeof accounts,
                              nullptr);
    return accounts;
}

std::vector<ULONG_PTR> membersOf(HANDLE job) {
    constexpr std::size_t mostMeasured = 1024;
    std::vector<ULONG_PTR> buffer(1 + mostMeasured);
    auto* list = reinterpret_cast<JOBOBJECT_BASIC_PROCESS_ID_LIST*>(buffer.data());
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, list,
                              buffer.size() * sizeof(ULONG_PTR), nullptr);
    return {buffer.begin() + 1, buffer.begin() + 1 + list->NumberOfProcessIdsInList};
}

/// Returns the table of all processes, each followed by its threads. It is empty on failure.
std::vector<std::byte> processTable() {
    ULONG size = 256 * 1024;
    for (int attempt = 0; attempt < 3; ++attempt) { // it may grow between two calls
        std::vector<std::byte> table(size + size / 4);
        if (NT_SUCCESS(NtQuerySystemInformation(SystemProcessInformation, table.data(),
                                                table.size(), &size))) {
            return table;
        }
    }
    return {};
}

bool isAwake(const SYSTEM_THREADS& thread) {
    return thread.State == StateReady || thread.State == StateRunning ||
           thread.State == StateStandby;
}

std::string crashOf(DWORD status) {
    static const QMap<DWORD, QString> causes{{STATUS_ACCESS_VIOLATION, "access violation"},
                                             {STATUS_STACK_OVERFLOW, "stack overflow"},
                                             {STATUS_INTEGER_DIVIDE_BY_ZERO, "division by zero"},
                                             {STATUS_DLL_NOT_FOUND, "a DLL is missing"},
                                             {endedByUs, "stopped"}};
    const bool isError = status >> 28 == 0xC;
    return isError ? QString("Windows error 0x%1 (%2)")
                         .arg(QString::number(status, 16).toUpper(), causes.value(status, "crash"))
                         .toStdString()
                   : std::string();
}

} // namespace

void refuseStart(const Launch& launch) {
    const DWORD cause = GetLastError();
    const QString message = startFailure(launch, qt_error_string(static_cast<int>(cause)));
    if (cause == ERROR_NOT_ENOUGH_MEMORY || cause == ERROR_OUTOFMEMORY ||
        cause == ERROR_COMMITMENT_LIMIT || cause == ERROR_NO_SYSTEM_RESOURCES) {
        throw MachineError(message);
    }
    throw StartError(message);
}

void JobObject::start(const Launch& launch, const std::array<HANDLE, 3>& streams) {
    const QString path = QDir::toNativeSeparators(programPath(launch));
    std::wstring line = commandLineOf(QStringList(path) + launch.arguments).toStdWString();
    std::wstring environment = (environmentOf(launch).join(QChar()) + QChar()).toStdWString();
    const std::wstring folder = QDir::toNativeSeparators(launch.folder).toStdWString();
    m_job = makeJob(launch);

    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams[0];
    startup.StartupInfo.hStdOutput = streams[1];
    startup.StartupInfo.hStdError = streams[2];
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<std::byte> buffer(size);
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(buffer.data());
    if (InitializeProcThreadAttributeList(startup.lpAttributeList, 2, 0, &size) == FALSE) {
        refuseStart(launch);
    }
    const QScopeGuard tidy([&] { DeleteProcThreadAttributeList(startup.lpAttributeList); });
    const auto give = [&](DWORD_PTR attribute, std::span<HANDLE> handles) {
        return UpdateProcThreadAttribute(startup.lpAttributeList, 0, attribute, handles.data(),
                                         handles.size_bytes(), nullptr, nullptr) != FALSE;
    };

    // The program inherits only these handles, and not the pipes that another thread is making. The
    // list must have no duplicates.
    std::vector inherited(streams.begin(), streams.end() - (streams[1] == streams[2] ? 1 : 0));
    std::array jobs{m_job.get()};
    PROCESS_INFORMATION started{};
    if (!give(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited) ||
        !give(PROC_THREAD_ATTRIBUTE_JOB_LIST, jobs) ||
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                       CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                       environment.data(), folder.empty() ? nullptr : folder.c_str(),
                       &startup.StartupInfo, &started) == FALSE) {
        refuseStart(launch);
    }
    CloseHandle(started.hThread);
    m_program = own(started.hProcess);
}

Usage JobObject::usage() const {
    Usage usage;
    Ticks liveProcessTime{};
    const std::vector<ULONG_PTR> members = membersOf(m_job.get());
    const std::vector<std::byte> table = processTable();
    for (std::size_t offset = 0; offset < table.size();) {
        const auto* process = reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(&table[offset]);
        if (std::ranges::count(members, reinterpret_cast<ULONG_PTR>(process->UniqueProcessId)) >
            0) {
            const std::span threads(reinterpret_cast<const SYSTEM_THREADS*>(process + 1),
                                    process->NumberOfThreads);
            usage.isAwake = usage.isAwake || std::ranges::any_of(threads, isAwake);
            usage.memory += process->VirtualMemoryCounters.WorkingSetSize;
            liveProcessTime += Ticks(process->UserTime.QuadPart + process->KernelTime.QuadPart);
        }
        offset = process->NextEntryOffset == 0 ? table.size() : offset + process->NextEntryOffset;
    }
    // The job's total includes processes that have ended, but Wine does not keep that total.
    const auto accounts = accountsOf(m_job.get());
    const Ticks jobTime(accounts.TotalUserTime.QuadPart + accounts.TotalKernelTime.QuadPart);
    usage.processorTime = floor<std::chrono::milliseconds>(std::max(jobTime, liveProcessTime));
    return usage;
}

Exit JobObject::end() {
    constexpr DWORD timeoutMs = 5000;
    TerminateJobObject(m_job.get(), endedByUs);
    DWORD status = endedByUs;
    if (WaitForSingleObject(m_program.get(), timeoutMs) == WAIT_OBJECT_0) {
        GetExitCodeProcess(m_program.get(), &status);
    }
    const ULONGLONG deadline = GetTickCount64() + timeoutMs;
    while (accountsOf(m_job.get()).ActiveProcesses > 0 && GetTickCount64() < deadline) {
        Sleep(1);
    }
    return {static_cast<int>(status), crashOf(status)};
}

} // namespace playbench::platform
