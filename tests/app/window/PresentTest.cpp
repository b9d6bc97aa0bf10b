#include "app/window/MainWindow.h"
#include "app/window/PageList.h"
#include "tests/support/Driving.h"
#include "views/balloons/BalloonsPage.h"
#include "views/grading/GradePage.h"
#include "views/nim/gauntlet/GauntletPage.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPaintEngine>
#include <QTemporaryDir>
#include <QWindow>
#include <QXmlStreamReader>

namespace playbench::test {
namespace {

/// Draws nothing, and notes the smallest text that it is asked for, in its own pixels.
class TextMeter : public QPaintDevice, public QPaintEngine {
public:
    TextMeter() : QPaintEngine(AllFeatures) {}

    qreal smallest = 1000;
    QString smallestText;

    QPaintEngine* paintEngine() const override { return const_cast<TextMeter*>(this); }

private:
    int metric(PaintDeviceMetric which) const override {
        return which == PdmWidth || which == PdmHeight ? 2000
               : which == PdmDevicePixelRatio          ? 1
               : which == PdmDevicePixelRatioScaled    ? static_cast<int>(devicePixelRatioFScale())
                                                       : 96;
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}
    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override {
        const QTransform transform = state->transform();
        const qreal size =
            QFontInfo(item.font()).pixelSize() * std::hypot(transform.m21(), transform.m22());
        if (size < smallest) {
            smallest = size;
            smallestText = item.text();
        }
    }
};

} // namespace

class PresentTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static void press(MainWindow& window, const QKeySequence& keys) {
        QTest::keySequence(window.windowHandle(), keys);
    }

    static void beginPresenting(MainWindow& window) {
        present(window);
        press(window, Qt::Key_F11);
        QTRY_COMPARE(window.size(), QSize(1920, 1080));
        QCoreApplication::processEvents();
    }

    static void checkSizes(MainWindow& window) {
        Presenter& presenter = *window.findChild<Presenter*>();
        const QSizeF stage = presenter.transform()
                                 .mapRect(QRectF(window.currentPage()->mainAreaWidget()->rect()))
                                 .size();
        QVERIFY(stage.width() <= 1920 && stage.height() <= 1080);
        QVERIFY(stage.width() * stage.height() >= 0.85 * 1920 * 1080);
        TextMeter meter;
        {
            QPainter painter(&meter);
            presenter.render(&painter, presenter.rect(), presenter.rect());
        }
        QVERIFY2(meter.smallest >= 24 && meter.smallest < 1000,
                 qUtf8Printable(QString("%1 px: %2").arg(meter.smallest).arg(meter.smallestText)));
    }

    static GauntletModel& gauntletOf(const MainWindow& window) {
        return static_cast<GauntletPage*>(window.currentPage())->model();
    }

    static QString textOfDrawing(const QString& path) {
        QFile file(path);
        QXmlStreamReader drawing(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        drawing.readNextStartElement();
        const QString text = drawing.readElementText(QXmlStreamReader::IncludeChildElements);
        return drawing.hasError() ? drawing.errorString() : text.simplified();
    }

private slots:
    void everyStageFillsTheScreenWithLargeText_data() {
        QTest::addColumn<QString>("page");
        QTest::newRow(MainWindow::welcome) << MainWindow::welcome;
        for (const QString& name : pageNames()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void everyStageFillsTheScreenWithLargeText() {
        QFETCH(const QString, page);
        MainWindow window(page);
        beginPresenting(window);
        checkSizes(window);
        press(window, Qt::Key_Escape);
        QTRY_COMPARE(window.size(), QSize(1024, 700));
        QVERIFY(named<QAbstractButton>(window, "Rules").isVisible());
    }

    void aClickerRunsTheGauntlet() {
        MainWindow window("gauntlet");
        beginPresenting(window);
        GauntletModel& gauntlet = gauntletOf(window);
        const ReplayModel& replay = *gauntlet.replay();
        press(window, Qt::Key_PageDown);
        WAIT_UNTIL(replay.record() != nullptr);
        for (const auto& [key, position] : {std::pair{Qt::Key_PageDown, 1U},
                                            {Qt::Key_Right, 2U},
                                            {Qt::Key_Down, 3U},
                                            {Qt::Key_Left, 2U},
                                            {Qt::Key_PageUp, 1U}}) {
            press(window, key);
            QCOMPARE(replay.position(), position);
            checkSizes(window);
        }
        const QWidget& bar = *window.currentPage()->runBarWidget();
        WAIT_UNTIL(bar.height() == 0);
        press(window, Qt::Key_Space);
        QCOMPARE(gauntlet.state(), GauntletModel::State::Running);
        press(window, Qt::Key_Space);
        QCOMPARE(gauntlet.state(), GauntletModel::State::Paused);

        gauntlet.setSpeed(GauntletPace::flatOut);
        press(window, Qt::Key_Space);
        WAIT_UNTIL(gauntlet.state() == GauntletModel::State::Finished);
        checkSizes(window);
        QTest::mouseMove(window.windowHandle(), {900, 1070});
        WAIT_UNTIL(bar.height() > 0);
        click(*window.currentPage(), "Leave (Esc)");
        WAIT_UNTIL(!window.isPresenting());
        VERIFY_CONTAINS(shownText(window), "noisy-38 wins!");
    }

    void aGameKeepsItsOwnKeysAndPagesCanBeChanged() {
        MainWindow window("gauntlet");
        beginPresenting(window);
        press(window, Qt::CTRL | Qt::Key_0);
        QVERIFY(window.isPresenting());
        const BalloonModel& game = static_cast<BalloonsPage*>(window.currentPage())->model();
        press(window, Qt::Key_Space);
        press(window, Qt::Key_Space);
        QVERIFY(game.isRunning());
        window.resetPage();
        press(window, Qt::Key_F11);
        QVERIFY(!window.isPresenting() && window.currentPage()->isVisible());
    }

    void aDialogBelongsToTheWindowThatIsOnTheScreen() {
        MainWindow window("class");
        beginPresenting(window);
        click(*window.currentPage(), "Add an item…");
        QWidget* dialog = QApplication::activeModalWidget();
        QVERIFY(dialog != nullptr && dialog->graphicsProxyWidget() == nullptr);
        QCOMPARE(dialog->windowHandle()->transientParent(), window.windowHandle());
        QVERIFY(dialog->geometry().contains(window.geometry().center()));

        // Leaving now would strand the dialog, so the window must not hear the key.
        press(window, Qt::Key_Escape);
        QVERIFY(window.isPresenting());
        QTest::keyClick(dialog, Qt::Key_Escape);
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
        QVERIFY(window.close());
    }

    void theRulesOpenOnTheScreen() {
        MainWindow window("gauntlet");
        beginPresenting(window);
        press(window, Qt::Key_F1);
        QWidget* card = QApplication::activePopupWidget();
        QVERIFY(card != nullptr && window.geometry().contains(card->geometry()));
        card->close();
    }

    void everyStageSavesAndCopies() {
        MainWindow window("nim");
        present(window);
        for (const QString& name : pageNames()) {
            Page& page = *window.showPage(name);
            QCoreApplication::processEvents();
            const QString path = m_folder.filePath(name);
            // A page that is still working may gain a line of settings between the two.
            const auto copiesWhatItSaves = [&] {
                page.savePicture(path + ".png");
                QGuiApplication::clipboard()->clear();
                press(window, Qt::CTRL | Qt::SHIFT | Qt::Key_P);
                return QGuiApplication::clipboard()->image().size() == QImage(path + ".png").size();
            };
            WAIT_UNTIL(copiesWhatItSaves());
            QVERIFY(QImage(path + ".png").width() > 2 * page.mainAreaWidget()->width());
            page.savePicture(path + ".svg");
            VERIFY_CONTAINS(textOfDrawing(path + ".svg"), page.accessibleName());
        }
        VERIFY_CONTAINS(textOfDrawing(m_folder.filePath("halloween.svg")), "Kids: 8");
        VERIFY_CONTAINS(textOfDrawing(m_folder.filePath("gauntlet.svg")), "noisy-38 against");
    }

    void aSavedPlotCarriesItsTitleAndSettings() {
        MainWindow window("gauntlet");
        present(window);
        gauntletOf(window).setSpeed(GauntletPace::flatOut);
        clickTab(window, "Chart");
        press(window, Qt::Key_F5);
        WAIT_UNTIL(gauntletOf(window).state() == GauntletModel::State::Finished);
        const QString path = m_folder.filePath("chart.svg");
        named<LinePlot>(window, "Win rate chart").save(path);
        for (const char* part :
             {"noisy-38 wins 80.1%", "Games played", "seed 7486", "Exact: 80.01%"}) {
            VERIFY_CONTAINS(textOfDrawing(path), part);
        }
    }
};

PLAYBENCH_TEST(PresentTest)

} // namespace playbench::test

#include "PresentTest.moc"
