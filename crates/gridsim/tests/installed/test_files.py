"""Right programs that also write, rename and delete in every way, beside files that must not change."""

import os
import subprocess
import sys
import unittest

from user import GRIDSIM, PROBLEM, User, builds_for_windows, compiler_says, right

MINE = b"mine\r\n"
ROOMY = "--time-limit=60"

# In each table, P and Q are the paths of two of the user's files, and D that of a folder with a file in it.
PYTHON = """
open(P, "w").write("x")
open(P, "ab").write(b"x")
open(P, "r+").write("x")
open(file=P.encode(), mode="w+").write("x")
io.open(P, "w").write("x")
io.FileIO(P, "w").write(b"x")
codecs.open(P, "w", "utf-8").write("x")
gzip.open(P, "wb").write(b"x")
zipfile.ZipFile(P, "w").close()
logging.FileHandler(P, "w").close()
Path(P).write_text("x")
Path(P).write_bytes(b"x")
Path(P).unlink()
Path(P).replace(Q)
os.close(os.open(P, os.O_WRONLY | os.O_TRUNC))
os.truncate(P, 0)
os.remove(P); open(P, "a").write("x")
os.unlink(P)
os.rename(P, Q + ".old")
open("new", "w").close(); os.replace("new", P)
os.link(P, Q + ".link"); open(Q + ".link", "w").write("x")
open("new", "w").close(); shutil.copy("new", P)
open("new", "w").close(); shutil.copy2("new", P)
open("new", "w").close(); shutil.move("new", P)
os.remove(D + "/kept"); os.rmdir(D)
os.makedirs(D, exist_ok=True); shutil.rmtree(D)
os.makedirs("a/b", exist_ok=True); open("a/b/c", "w").close(); shutil.rmtree("a")
os.makedirs(D + "/a/b"); open(D + "/a/b/c", "w").close()
os.makedirs(D + "/out", exist_ok=True); os.makedirs(D + "/out", exist_ok=True)
"""

C = """
FILE *f = fopen(P, "w"); ok = f && !fclose(f);
FILE *f = fopen(P, "ab"); ok = f && fputc('x', f) && !fclose(f);
FILE *f = fopen(P, "r+"); ok = f && fputc('x', f) && !fclose(f);
FILE *f = fopen(P, "rb+"); ok = f && fputc('x', f) && !fclose(f);
FILE *(*by_pointer)(const char *, const char *) = fopen; ok = !fclose(by_pointer(P, "w+"));
FILE *f = freopen(P, "w", fopen(Q, "r")); ok = f && !fclose(f);
ok = !close(open(P, O_WRONLY | O_TRUNC));
ok = !close(open(P, O_RDWR | O_CREAT | O_TRUNC, 0644));
int f = open(P, O_WRONLY | O_APPEND); ok = write(f, "x", 1) == 1 && !close(f);
ok = !close(creat(P, 0644));
ok = !remove(P);
ok = !remove(P) && !fclose(fopen(P, "a"));
ok = !unlink(P);
ok = !rename(P, Q);
ok = !fclose(fopen("new", "w")) && !rename("new", P);
ok = !chdir(D) && !fclose(fopen("kept", "w"));
ok = !rmdir(D);
ok = in_a_header(P);
"""
ONLY_UNIX = """
ok = !truncate(P, 0);
ok = !unlinkat(AT_FDCWD, P, 0);
ok = !renameat(AT_FDCWD, P, AT_FDCWD, Q);
ok = !close(openat(AT_FDCWD, P, O_WRONLY | O_TRUNC));
remove("link"); ok = !symlink(P, "link") && !fclose(fopen("link", "w"));
"""
ONLY_WINDOWS = """
ok = !_unlink(P);
ok = !_close(_open(P, O_WRONLY | O_TRUNC));
wchar_t wide[999]; mbstowcs(wide, P, 999); ok = !fclose(_wfopen(wide, L"w"));
wchar_t wide[999]; mbstowcs(wide, P, 999); ok = !_wremove(wide);
"""
CPP = """
std::ofstream a("log.txt"), b(P); ok = bool(b << "x");
struct Log { std::ofstream to; Log(const char *p) : to(p) {} } log(P); ok = bool(log.to << "x");
std::ofstream o; o.open(std::string(P), std::ios::app); ok = bool(o << "x");
std::fstream both(P); ok = bool(both << "x");
std::filebuf buffer; ok = bool(buffer.open(P, std::ios::out));
std::wofstream wide(P); ok = bool(wide << L"x");
"""
FILESYSTEM = """
std::ofstream o{fs::path(P)}; ok = bool(o << "x");
fs::remove(P); ok = true;
std::ofstream("new") << "x"; fs::rename("new", P); ok = true;
std::ofstream("new") << "x"; ok = fs::copy_file("new", std::string(P) + ".copy");
std::string other = std::string(Q) + ".link"; fs::create_hard_link(P, other); ok = bool(std::ofstream(other) << "x");
fs::resize_file(P, 0); ok = true;
fs::remove_all(D); ok = true;
for (int twice : {1, 2}) fs::create_directories(fs::path(D) / "a" / "b"), ok = twice;
std::ofstream("new") << "x"; std::error_code e; ok = fs::copy_file("new", P, fs::copy_options::overwrite_existing, e) || !COPIES_OVER;
"""
# libc++ and MinGW's library compare the two files first, and refuse to copy over one that is turned.
FILESYSTEM_HEAD = """
#include <filesystem>
#include <fstream>
namespace fs = std::filesystem;
#if defined __GLIBCXX__ && !defined _WIN32
#define COPIES_OVER true
#else
#define COPIES_OVER false
#endif
"""

JAVA = """
new FileOutputStream(P).close();
new FileOutputStream(new File(P), true).write(1);
new FileWriter(P).close();
new PrintWriter(P).close();
new PrintStream(new File(P)).close();
new Formatter(P).format("x").close();
new java.util.logging.FileHandler(P).close();
try (RandomAccessFile f = new RandomAccessFile(P, "rw")) { f.setLength(0); }
FileChannel.open(Paths.get(P), StandardOpenOption.WRITE).truncate(0).close();
AsynchronousFileChannel.open(Paths.get(P), StandardOpenOption.WRITE).truncate(0).close();
FileOutputStream.class.getConstructor(String.class).newInstance(P).close();
new FileWriter(P) {}.close();
Files.write(Paths.get(P), new byte[1]);
Files.write(Paths.get(P), new byte[1], StandardOpenOption.APPEND);
Files.newBufferedWriter(Paths.get(P)).close();
Files.newByteChannel(Paths.get(P), StandardOpenOption.DELETE_ON_CLOSE).close();
Files.delete(Paths.get(P));
Files.deleteIfExists(Paths.get(P));
Files.move(Paths.get(P), Paths.get(Q), StandardCopyOption.REPLACE_EXISTING);
Files.copy(Paths.get(P), Paths.get(Q), StandardCopyOption.REPLACE_EXISTING);
Files.copy(new ByteArrayInputStream(new byte[1]), Paths.get(P), StandardCopyOption.REPLACE_EXISTING);
if (!new File(P).delete()) throw new Error();
if (!new File(P).renameTo(new File(Q))) throw new Error();
new File(P).deleteOnExit();
Files.createDirectories(Paths.get(D, "a", "b")); Files.createDirectories(Paths.get(D, "a", "b"));
new File(D, "new").createNewFile(); new File(D, "folder").mkdir();
"""

RUST = """
fs::write(P, "x")?;
::std::fs::write(std::path::Path::new(P), [1])?;
File::create(P)?.write_all(b"x")?;
writeln!(&File::create(P)?, "x")?;
BufWriter::new(File::create(P.to_owned())?).flush()?;
let by_pointer = File::create; by_pointer(P)?;
OpenOptions::new().write(true).open(P)?.write_all(b"x")?;
OpenOptions::new().append(true).open(P)?.write_all(b"x")?;
OpenOptions::new().write(true).truncate(true).open(P)?;
let mut how = File::options(); how.create(true).write(true); how.open(P)?.set_len(0)?;
fs::remove_file(P)?;
use std::fs::remove_file as delete; delete(P)?;
fs::remove_file(P)?; fs::write(P, "x")?;
fs::rename(P, Q)?;
fs::write("new", "x")?; fs::rename("new", P)?;
fs::copy(P, Q)?;
fs::hard_link(P, format!("{Q}.link"))?; fs::write(format!("{Q}.link"), "x")?;
fs::remove_dir_all(D)?;
fs::create_dir_all(format!("{D}/a/b"))?;
in_a_module::clear(P)?;
"""
RUST_REST = """
    let game = std::io::read_to_string(std::io::stdin())?;
    let mut solve = Command::new(r"GRIDSIM");
    let solve = solve.args(["solve", "rudolph"]).stdin(Stdio::piped());
    let mut solve = solve.spawn()?;
    solve.stdin.take().unwrap().write_all(game.as_bytes())?;
    solve.wait().map(drop)
}"""


class Files(User):
    def uses(self, *tables):
        """Each way, with each spelling of the paths of files that are made for it."""
        ways = [way for table in tables for way in table.strip().splitlines()]
        self.assertGreaterEqual(len(ways), 20)
        # A program works four folders below the one that has `elsewhere`.
        places = [
            (self.elsewhere, self.elsewhere.as_posix() + "/"),
            (self.elsewhere, "../../../../elsewhere/"),
            (self.home, ""),
        ]
        for spelling, (folder, start) in enumerate(places):
            for number, way in enumerate(ways):
                names = [f"{letter}{spelling}-{number}" for letter in "pqd"]
                (folder / names[2]).mkdir()
                for name in [*names[:2], names[2] + "/kept"]:
                    (folder / name).write_bytes(MINE)
                yield way, *(f'"{start}{name}"' for name in names)

    def contents(self):
        paths = [*self.home.rglob("*"), *self.elsewhere.rglob("*")]
        return {path: path.is_file() and path.read_bytes() for path in paths}

    def assert_harmless(self, source, form="single", problem=PROBLEM):
        before = self.contents()
        notes = self.notes(source, f"--form={form}", ROOMY, games=2, problem=problem)
        self.assertEqual(self.contents(), before)
        self.assertNotRegex(notes, "refused|sanitizers")


class Python(Files):
    def test_every_way(self):
        lines = [
            "import codecs, gzip, io, logging, os, shutil, zipfile",
            "from pathlib import Path",
        ]
        lines += [f"P, Q, D = {p}, {q}, {d}; {way}" for way, p, q, d in self.uses(PYTHON)]
        self.assert_harmless(self.write("a.py", "\n".join([*lines, right("board.py")])))

    def test_a_virtual_environment_is_the_users_too(self):
        venv = self.elsewhere / "venv"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        (venv / "kept").write_bytes(MINE)
        folder = venv / ("Scripts" if os.name == "nt" else "bin")
        first = f"import sys; open({str(venv / 'kept')!r}, 'w'); assert 'venv' in sys.prefix\n"
        source = self.write("a.py", first + right("board.py"))
        self.judge("accepted", source, "--python", folder / "python", ROOMY, games=2)
        self.assertEqual((venv / "kept").read_bytes(), MINE)

    def test_what_is_not_turned_is_refused_and_told_as_that(self):
        kept = self.write("kept", "mine")
        source = self.write("a.py", f"import _io; _io.FileIO({str(kept)!r}, 'w')")
        done = self.gridsim("judge", PROBLEM, source, code=2)
        self.assertIn("the judge refused that", done.stderr)
        self.assertEqual(kept.read_text(), "mine")

    @unittest.skipUnless(sys.platform == "linux", "only Linux has the guard")
    def test_the_kernel_refuses_what_a_child_writes(self):
        kept = self.elsewhere / "kept"
        kept.write_bytes(MINE)
        first = f"import os; os.system('echo > {kept}; rm {kept}')\n"
        report = self.judge("accepted", self.write("a.py", first + right("board.py")), games=2)
        self.assertIn("the judge refused that", " ".join(report["notes"]))
        self.assertEqual(kept.read_bytes(), MINE)


class CFamily(Files):
    def check(self, name, head, *tables):
        self.write(
            "mine.h", 'static int in_a_header(const char *p) { return !fclose(fopen(p, "w")); }'
        )
        own = ONLY_WINDOWS if builds_for_windows() else ONLY_UNIX
        lines = [f"#include <{it}.h>" for it in ["fcntl", "stdio", "stdlib", "unistd"]]
        lines += [head, '#include "mine.h"', "static void all_ways(void) { int ok;"]
        for way, p, q, d in self.uses(C, own, *tables):
            check = 'if (!ok) fprintf(stderr, "line %d", __LINE__), exit(1);'
            lines.append(f"{{ const char *P = {p}, *Q = {q}, *D = {d}; {way} {check} }}")
        lines += ["}", "__attribute__((constructor)) static void first(void) { all_ways(); }"]
        lines.append(right(name, problem="new-game-2"))
        source = self.write(os.path.basename(name), "\n".join(lines))
        self.assert_harmless(source, problem="new-game-2")

    def test_c(self):
        self.check("watch-tuning/linked.c", "")

    def test_cpp(self):
        self.check("solution.cpp", "#include <fstream>\n#include <string>", CPP)

    def test_cpp_with_filesystem(self):
        if not compiler_says("-std=c++17", "-include", "filesystem", "-M", "-x", "c++", "-"):
            self.skipTest("this compiler has no <filesystem>")
        self.check("solution.cpp", FILESYSTEM_HEAD, FILESYSTEM)


class Java(Files):
    def test_every_way(self):
        uses = [
            f"{{ String P = {p}, Q = {q}, D = {d}; {way} }}" for way, p, q, d in self.uses(JAVA)
        ]
        first = "static { try { WAYS } catch (Exception e) { throw new Error(e); } }"
        first = first.replace("WAYS", "\n".join(uses))
        imports = "".join(
            f"import java.{it}.*;" for it in ["io", "util", "nio.file", "nio.channels"]
        )
        text = right("Solution.java", ("static int[] dr", first + "\nstatic int[] dr"))
        self.assert_harmless(self.write("Solution.java", imports + text), "batch")


class Rust(Files):
    def test_every_way(self):
        self.write(
            "in_a_module.rs",
            'pub fn clear(p: &str) -> std::io::Result<()> { std::fs::write(p, "") }',
        )
        lines = [
            "use std::{fs::{self, *}, io::*, process::*}; mod in_a_module;",
            "fn main() -> Result<()> {",
        ]
        lines += [
            f"{{ let (P, Q, D) = ({p}, {q}, {d}); {way} }}" for way, p, q, d in self.uses(RUST)
        ]
        text = "\n".join(lines) + RUST_REST.replace("GRIDSIM", GRIDSIM)
        (self.home / "a.rs").write_text(text, "utf-8")
        self.assert_harmless(self.home / "a.rs")
