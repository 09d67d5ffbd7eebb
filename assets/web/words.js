// The few sentences that the page must say for itself. The translations are model-translated.

const en = {
  loading: "Loading…",
  noGraphics:
    "Sudut draws with WebGL2, which this browser lacks or has switched off. Update the browser, switch on hardware " +
    "acceleration in its settings, or use the desktop app.",
  tooOld: "This browser is too old for Sudut. Update it, or use the desktop app.",
  notLoaded: "Sudut could not be loaded. Check your connection.",
  graphicsLost: "The browser has stopped Sudut’s graphics. Your work is still here.",
  crashed: "Sudut has stopped because of a fault of its own. The work that it had saved is safe.",
  again: "Try again",
  copy: "Copy",
  copied: "Copied",
  close: "Close",
  noClipboard: "This page may not copy for you. Select the text and copy it yourself.",
  textBlocked:
    "If the file did not download, this course page blocks downloads. Copy this text, which is the whole file, and " +
    "paste it into a text file of this name or into the box where you hand in.",
  pictureBlocked:
    "If the picture did not download, this course page blocks downloads. Right-click it or hold it to save or copy it.",
  fileBlocked:
    "If the file did not download, this course page blocks downloads. Copy a link from Share, open it in a tab of " +
    "its own, and save the file there.",
};

/** @type {Record<string, typeof en>} */
const LANGUAGES = {
  en,
  id: {
    loading: "Memuat…",
    noGraphics:
      "Sudut menggambar dengan WebGL2, yang tidak ada atau dimatikan di peramban ini. Perbarui peramban, aktifkan " +
      "akselerasi perangkat keras di setelannya, atau pakai aplikasi desktop.",
    tooOld: "Peramban ini terlalu lama untuk Sudut. Perbarui, atau pakai aplikasi desktop.",
    notLoaded: "Sudut tidak dapat dimuat. Periksa sambungan internetmu.",
    graphicsLost: "Peramban menghentikan grafik Sudut. Pekerjaanmu masih ada.",
    crashed: "Sudut berhenti karena kesalahannya sendiri. Pekerjaan yang sudah disimpan tetap aman.",
    again: "Coba lagi",
    copy: "Salin",
    copied: "Tersalin",
    close: "Tutup",
    noClipboard: "Halaman ini tidak boleh menyalin untukmu. Pilih teksnya, lalu salin sendiri.",
    textBlocked:
      "Jika berkas tidak terunduh, halaman kursus ini memblokir unduhan. Salin teks ini, yaitu seluruh isi berkas, " +
      "lalu tempel ke berkas teks dengan nama ini atau ke kotak pengumpulan tugas.",
    pictureBlocked:
      "Jika gambar tidak terunduh, halaman kursus ini memblokir unduhan. Klik kanan atau tahan gambarnya untuk " +
      "menyimpan atau menyalinnya.",
    fileBlocked:
      "Jika berkas tidak terunduh, halaman kursus ini memblokir unduhan. Salin tautan dari Bagikan, buka di tab " +
      "tersendiri, lalu simpan berkasnya di sana.",
  },
  ar: {
    loading: "جارٍ التحميل…",
    noGraphics:
      "يرسم Sudut باستخدام WebGL2، وهو غير متوفر في هذا المتصفح أو معطَّل فيه. حدّث المتصفح، أو فعّل تسريع الأجهزة في " +
      "إعداداته، أو استخدم تطبيق سطح المكتب.",
    tooOld: "هذا المتصفح أقدم من أن يشغّل Sudut. حدّثه، أو استخدم تطبيق سطح المكتب.",
    notLoaded: "تعذّر تحميل Sudut. تحقّق من اتصالك.",
    graphicsLost: "أوقف المتصفح رسوم Sudut. ما زال عملك موجودًا.",
    crashed: "توقّف Sudut بسبب خلل فيه. العمل الذي حفظه في أمان.",
    again: "أعد المحاولة",
    copy: "انسخ",
    copied: "تم النسخ",
    close: "أغلق",
    noClipboard: "لا يُسمح لهذه الصفحة بالنسخ نيابةً عنك. حدّد النص وانسخه بنفسك.",
    textBlocked:
      "إذا لم يُنزَّل الملف فصفحة المقرر هذه تمنع التنزيل. انسخ هذا النص، فهو الملف كاملًا، والصقه في ملف نصي بهذا " +
      "الاسم أو في خانة تسليم الواجب.",
    pictureBlocked:
      "إذا لم تُنزَّل الصورة فصفحة المقرر هذه تمنع التنزيل. انقر عليها بالزر الأيمن أو اضغط عليها مطوّلًا لحفظها أو نسخها.",
    fileBlocked:
      "إذا لم يُنزَّل الملف فصفحة المقرر هذه تمنع التنزيل. انسخ رابطًا من المشاركة، وافتحه في علامة تبويب مستقلة، " +
      "واحفظ الملف هناك.",
  },
};

export let words = en;

/**
 * Puts the page into the first of these languages that it has.
 * @param {...string} tags
 */
export function speak(...tags) {
  const known = Object.keys(LANGUAGES);
  const language = tags.map((tag) => tag.split("-")[0].toLowerCase()).find((tag) => known.includes(tag)) ?? "en";
  words = LANGUAGES[language];
  Object.assign(document.documentElement, { lang: language, dir: language === "ar" ? "rtl" : "ltr" });
}
